import { Refused } from '../../game/refusal.ts';
import type { DownloadProblem } from '../../model/packs.ts';

const CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const DOWNLOAD_MS = 20_000;
const MAX_REDIRECTS = 3;
/** The statuses for an expired link or a deleted file. */
const GONE = [401, 403, 404, 410];

/** Rejects with `Refused`. */
export type Download = (url: string, maxBytes: number) => Promise<Uint8Array>;

const refused = (reason: DownloadProblem): Refused =>
  new Refused({ code: 'not-added', problem: { kind: 'download', reason } });

/** The size that a server declares may be missing or false, so the bytes are counted as they come. */
async function readBody({ body, headers }: Response, maxBytes: number): Promise<Uint8Array> {
  if (Number(headers.get('content-length')) > maxBytes) throw refused('too-large');
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw refused('too-large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function fetchWithRedirects(
  start: string,
  origins: readonly string[],
  signal: AbortSignal,
): Promise<Response> {
  let url = new URL(start);
  for (let left = MAX_REDIRECTS; left >= 0; left--) {
    if (!origins.includes(url.origin)) throw refused('elsewhere');
    const response = await fetch(url, { redirect: 'manual', signal });
    if (response.status === 200) return response;
    const next = response.headers.get('location');
    if (!next) throw refused(GONE.includes(response.status) ? 'expired' : 'broken');
    url = new URL(next, url);
  }
  throw refused('broken');
}

/** Downloads attachments from Discord's CDN or the origin of `apiUrl`, and never from another host. */
export function createDownloader(apiUrl: string | undefined, timeoutMs = DOWNLOAD_MS): Download {
  const origins = apiUrl ? [...CDN, new URL(apiUrl).origin] : CDN;
  return async (url, maxBytes) => {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), timeoutMs);
    try {
      return await readBody(await fetchWithRedirects(url, origins, controller.signal), maxBytes);
    } catch (error) {
      throw error instanceof Refused ? error : refused(controller.signal.aborted ? 'slow' : 'broken');
    } finally {
      clearTimeout(timer);
      // This closes any body that was left unread.
      controller.abort();
    }
  };
}

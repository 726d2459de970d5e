import type { IncomingMessage } from 'node:http';
import { ApiError, check } from './errors.ts';
import type { UploadedFile } from './files.ts';

/** A request's JSON, and its files by their number in `files[n]`. */
export interface Payload<Body = unknown> {
  readonly body: Body;
  readonly uploads: ReadonlyMap<string, UploadedFile>;
}

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError('invalidJson');
  }
}

async function readMultipart(bytes: Buffer, type: string): Promise<Payload> {
  const form = await new Response(bytes, { headers: { 'content-type': type } })
    .formData()
    .catch(() => undefined);
  check(form, 'the multipart body is malformed');
  const uploads = new Map<string, UploadedFile>();
  for (const [field, value] of form) {
    if (typeof value === 'string') continue;
    const number = /^files\[(\d+)\]$/.exec(field)?.[1];
    check(number, `a file must be sent as files[n], not ${field}`);
    uploads.set(number, { name: value.name, bytes: Buffer.from(await value.arrayBuffer()) });
  }
  return { body: parseJson(String(form.get('payload_json') ?? '{}')), uploads };
}

/** Reads JSON, or multipart with `payload_json` and `files[n]`. */
export async function readPayload(request: IncomingMessage): Promise<Payload> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw new ApiError('requestTooLarge');
  if (size === 0) return { body: undefined, uploads: new Map() };

  const type = request.headers['content-type'] ?? '';
  if (type.startsWith('multipart/form-data')) return readMultipart(Buffer.concat(chunks), type);
  check(type.startsWith('application/json'), 'the content type must be JSON or multipart');
  return { body: parseJson(Buffer.concat(chunks).toString()), uploads: new Map() };
}

import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { ApiError } from './errors.ts';
import { snowflake } from './world.ts';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export interface UploadedFile {
  readonly name: string;
  readonly bytes: Buffer;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
  readonly content_type: string;
  readonly size: number;
  readonly url: string;
  readonly proxy_url: string;
  /** Set for a PNG or a GIF. */
  readonly width?: number;
  readonly height?: number;
}

/** Only types that a browser cannot run. */
const TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.txt': 'text/plain; charset=utf-8',
  '.xsb': 'text/plain; charset=utf-8',
};

function readImageSize(bytes: Buffer): Pick<Attachment, 'width' | 'height'> {
  if (bytes.length < 24) return {};
  const signature = bytes.toString('latin1', 0, 4);
  if (signature === '\x89PNG') return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  return signature === 'GIF8' ? { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) } : {};
}

/** Stands in for Discord's CDN. */
export class Files {
  private readonly stored = new Map<string, { attachment: Attachment; bytes: Buffer }>();

  constructor(private readonly origin: string) {}

  add({ name, bytes }: UploadedFile, description?: string): Attachment {
    if (bytes.length > MAX_FILE_BYTES) throw new ApiError('requestTooLarge');
    const id = snowflake();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(name)}`;
    const type = TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
    const attachment = {
      id,
      filename: name,
      description,
      content_type: type,
      size: bytes.length,
      url,
      proxy_url: url,
      ...readImageSize(bytes),
    };
    this.stored.set(id, { attachment, bytes });
    return attachment;
  }

  remove(attachments: readonly Attachment[]): void {
    for (const { id } of attachments) this.stored.delete(id);
  }

  read(id: string): Buffer | undefined {
    return this.stored.get(id)?.bytes;
  }

  /** Returns false if there is no such file. */
  serve(path: string, response: ServerResponse): boolean {
    const file = this.stored.get(/^\/attachments\/(\d+)\//.exec(path)?.[1] ?? '');
    if (!file) return false;
    response.writeHead(200, {
      'content-type': file.attachment.content_type,
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, max-age=60',
    });
    response.end(file.bytes);
    return true;
  }
}

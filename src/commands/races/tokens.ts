// A race must reach its messages after a restart, so it stores interaction tokens. They are encrypted with a key
// made from the bot's own token, so that Redis and its backups hold no credentials.

import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';

export class TokenCipher {
  private readonly key: Buffer;

  constructor(botToken: string) {
    this.key = Buffer.from(hkdfSync('sha256', botToken, '', 'interaction tokens', 32));
  }

  encrypt(token: string): string {
    const iv = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.key, iv);
    const text = Buffer.concat([cipher.update(token), cipher.final()]);
    return [iv, text, cipher.getAuthTag()].map((part) => part.toString('base64url')).join('.');
  }

  /** Returns nothing if the bot's token has been reset since. */
  decrypt(encrypted: string): string | undefined {
    const [iv, text, tag] = encrypted.split('.').map((part) => Buffer.from(part, 'base64url')) as [
      Buffer,
      Buffer,
      Buffer,
    ];
    try {
      const decipher = createDecipheriv(CIPHER, this.key, iv).setAuthTag(tag);
      return Buffer.concat([decipher.update(text), decipher.final()]).toString();
    } catch {
      return undefined;
    }
  }
}

import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { MAX_FILE_BYTES } from './limits.ts';

// Boards outweigh the few words in a level file, so detection needs a short list. A lone accent ties the
// single-byte encodings, and windows-1251 would win. windows-1254 wins instead, and has the Western accents.
// utf-8 also covers files with a byte order mark, and iconv-lite does not know the name utf-8-sig.
const UNICODE = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];
const LEGACY = ['gb18030', 'big5', 'cp932', 'windows-1251', 'windows-1252', 'windows-1254'];
const OPTIONS = { includeEncodings: [...UNICODE, ...LEGACY], maxBytes: MAX_FILE_BYTES };

/** The detector names no encoding for bytes that it takes for binary. */
export const decodeText = (bytes: Uint8Array): string =>
  iconv.decode(bytes, chardet.detect(bytes, OPTIONS).encoding ?? 'utf-8');

import { detect } from 'jschardet';

const LEGACY = ['gb18030', 'big5', 'windows-1252'];
/** Enough to tell them apart by. */
const SAMPLE_LINES = 200;

const asLatin1 = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes);

function decodeStrictly(label: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text in any other encoding has no zero bytes, and a board in UTF-16 has one for each square. */
function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 400);
  const isMostlyZero = (side: number): boolean =>
    head.filter((byte, at) => byte === 0 && at % 2 === side).length > head.length / 4;
  if (isMostlyZero(1)) return 'utf-16le';
  return isMostlyZero(0) ? 'utf-16be' : undefined;
}

/** The boards would drown the few words that show the encoding, so the detector gets those alone. */
function wordsOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (let at = 0, lines = 0; at < bytes.length && lines < SAMPLE_LINES; at++) {
    if ((bytes[at] as number) < 0x80) continue;
    const from = Math.max(at - 20, bytes.lastIndexOf(0x0a, at) + 1);
    while (at < Math.min(bytes.length, from + 400) && bytes[at] !== 0x0a) at++;
    sample.push(...bytes.subarray(from, at), 0x0a);
    lines++;
  }
  return Uint8Array.from(sample);
}

/**
 * UTF-16, else UTF-8 if it is valid as that, else what an XML declaration says, else the likeliest
 * of GBK, Big5 and Latin-1. A declared ISO-8859-1 says nothing: SLC editors write it for any text.
 */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return new TextDecoder().decode(bytes);
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!iso-8859-1["'])([\w-]+)/i.exec(
    asLatin1(bytes.subarray(0, 200)),
  )?.[1];
  return (
    decodeStrictly('utf-8', bytes) ??
    (declared === undefined ? undefined : decodeStrictly(declared, bytes)) ??
    decodeStrictly(detect(wordsOf(bytes), { detectEncodings: LEGACY }).encoding ?? 'latin1', bytes) ??
    asLatin1(bytes)
  );
}

import AdmZip from 'adm-zip';
import { MAX_FILE_BYTES, MAX_FILES_PER_ZIP } from '../limits.ts';
import { FileError, TOO_LARGE } from './parsed-file.ts';

export interface ZippedFile {
  /** With its folders. */
  readonly name: string;
  read(): Uint8Array;
}

/** Hidden files, and editors' backups. */
const HIDDEN = /(?:^|[/\\])(?:\.[^./\\]|__MACOSX[/\\])|(?:~|\.bak|\.orig)$/;
const NOT_TEXT = /\.(?:png|jpe?g|gif|bmp|webp|ico|pdf|docx?|exe|dll|jar|class|wav|mp3|ogg|ttf|db)$/i;
const ARCHIVE = /\.(?:zip|7z|rar|tar|t?gz)$/i;

const badZip = (problem: string): FileError =>
  new FileError({ code: 'bad-zip', message: `the ZIP ${problem}` });

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw badZip('is damaged, cut short, or compressed in an unusual way');
  }
}

/** An empty ZIP begins with 5 and 6. */
export const isZip = ([p, k, third, fourth]: Uint8Array): boolean =>
  p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6));

/**
 * The files that may hold levels, in the order of their names. Their sizes are checked before any is unpacked,
 * and the library unpacks no more of a file than its stated size.
 */
export function listZippedFiles(bytes: Uint8Array): ZippedFile[] {
  const zip = orDamaged(() => new AdmZip(Buffer.from(bytes), { noSort: true }));
  if (zip.getEntryCount() > MAX_FILES_PER_ZIP) {
    const message = `the ZIP is over the limit of ${MAX_FILES_PER_ZIP.toLocaleString('en')} files`;
    throw new FileError({ code: 'too-many-files', message });
  }
  const entries = orDamaged(() => zip.getEntries()).filter(
    ({ isDirectory, entryName }) => !isDirectory && !HIDDEN.test(entryName) && !NOT_TEXT.test(entryName),
  );
  if (entries.some(({ entryName }) => ARCHIVE.test(entryName)))
    throw badZip('holds another archive; unpack that first');
  if (entries.some(({ header }) => header.encrypted)) throw badZip('needs a password');
  // A file that is stored without compression is as long as its bytes, whatever size it states.
  const size = entries.reduce((sum, { header }) => sum + Math.max(header.size, header.compressedSize), 0);
  if (size > MAX_FILE_BYTES)
    throw new FileError({ code: 'file-too-large', message: `${TOO_LARGE} once it is unpacked` });
  const { compare } = new Intl.Collator('en', { numeric: true });
  return entries
    .map((entry) => ({ name: entry.entryName, read: () => orDamaged(() => entry.getData()) }))
    .sort((one, other) => compare(one.name, other.name));
}

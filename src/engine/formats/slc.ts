import { Parser } from 'htmlparser2';
import { fail } from '../result.ts';
import { readLevel } from '../validate.ts';
import {
  Allowance,
  authorIn,
  checkLevelCount,
  type Found,
  lineFinder,
  NO_NOTES,
  type ParsedFile,
  Unreadable,
} from './source.ts';

/** The format needs four. The parser's time grows with the square of the depth. */
const MAX_DEPTH = 16;

interface OpenLevel {
  readonly attributes: Readonly<Record<string, string>>;
  readonly line: number;
  readonly rows: string[];
  readonly lines: number[];
}

export const isSlc = (text: string): boolean =>
  /<SokobanLevels[\s>]|<Level\s+Id=/i.test(text) && (/^\s*</.test(text) || /<L>/i.test(text));

function foundOf(
  { attributes, line, rows, lines }: OpenLevel,
  isWhole: boolean,
  allowance: Allowance,
): Found {
  const filled = rows.map((row) => row.trimEnd() || '-');
  allowance.spendOn(filled);
  return {
    ...NO_NOTES,
    title: attributes.id?.trim() || undefined,
    author: authorIn(attributes.copyright),
    read: () => {
      if (!isWhole) return fail('bad-xml', `the Level element at line ${line} is never closed`, { line });
      return rows.length > 0
        ? readLevel(filled, lines)
        : fail('bad-xml', `the Level element at line ${line} has no rows`, { line });
    },
  };
}

/** Reads SLC. No DTD is loaded, and a file that declares entities is refused: they can grow without bound. */
export function readSlc(text: string): ParsedFile {
  const lineAt = lineFinder(text);
  const entity = text.search(/<!ENTITY/i);
  if (entity >= 0) {
    const line = lineAt(entity);
    const message = `the file declares an XML entity at line ${line}, which SLC does not allow`;
    throw new Unreadable('bad-xml', message, { line });
  }

  const allowance = new Allowance();
  const boards: Found[] = [];
  const open: string[] = [];
  let [title, author, content] = ['', '', ''];
  let level: OpenLevel | undefined;
  const closeLevel = (isWhole: boolean): void => {
    if (level) checkLevelCount(boards.push(foundOf(level, isWhole, allowance)));
    level = undefined;
  };

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const line = lineAt(parser.startIndex);
        if (open.push(name) > MAX_DEPTH)
          throw new Unreadable(
            'bad-xml',
            `the XML elements at line ${line} nest too deeply; one may be left open`,
            { line },
          );
        content = '';
        if (name === 'levelcollection') author = attributes.copyright ?? '';
        if (name === 'l') level?.lines.push(line);
        if (name !== 'level') return;
        closeLevel(false);
        level = { attributes, line, rows: [], lines: [] };
      },
      ontext(piece) {
        content += piece;
      },
      onclosetag(name, isImplied) {
        open.pop();
        if (name === 'title' && !level) title ||= content.trim();
        if (name === 'l') level?.rows.push(content);
        if (name === 'level') closeLevel(!isImplied || level?.rows.length === 0);
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(text);
  return { title: title || undefined, author: authorIn(author), boards };
}

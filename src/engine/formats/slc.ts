import { Parser } from 'htmlparser2';
import { fail } from '../result.ts';
import { readLevel } from '../validate.ts';
import {
  checkLevelCount,
  FileError,
  type FoundBoard,
  lineFinder,
  NO_NOTES,
  type ParsedFile,
  parseAuthor,
  type SizeBudget,
} from './parsed-file.ts';

/** SLC needs a depth of four. The parser's time grows with the square of the depth. */
const MAX_DEPTH = 16;

interface OpenLevel {
  readonly attributes: Readonly<Record<string, string>>;
  readonly line: number;
  readonly rows: string[];
  readonly lines: number[];
}

export const isSlc = (text: string): boolean =>
  /<SokobanLevels[\s>]|<Level\s+Id=/i.test(text) && (/^\s*</.test(text) || /<L>/i.test(text));

const xmlError = (line: number, message: string): FileError =>
  new FileError({ code: 'bad-xml', message, line });

function toFoundBoard(level: OpenLevel, isClosed: boolean, budget: SizeBudget): FoundBoard {
  const { attributes, line, rows, lines } = level;
  const filled = rows.map((row) => row.trimEnd() || '-');
  budget.spendBoard(filled);
  const problem = isClosed ? rows.length === 0 && 'has no rows' : 'is never closed';
  return {
    ...NO_NOTES,
    title: attributes.id?.trim() || undefined,
    author: parseAuthor(attributes.copyright),
    read: () =>
      problem
        ? fail('bad-xml', `the Level element at line ${line} ${problem}`, { line })
        : readLevel(filled, lines),
  };
}

/** Reads SLC. No DTD is loaded, and a file that declares entities is refused: they can grow without bound. */
export function readSlc(text: string, budget: SizeBudget): ParsedFile {
  const lineAt = lineFinder(text);
  const entity = text.search(/<!ENTITY/i);
  if (entity >= 0) {
    const line = lineAt(entity);
    throw xmlError(line, `the file declares an XML entity at line ${line}, which SLC does not allow`);
  }

  const boards: FoundBoard[] = [];
  const open: string[] = [];
  let [title, author, content] = ['', '', ''];
  let level: OpenLevel | undefined;
  const closeLevel = (isClosed: boolean): void => {
    if (level) checkLevelCount(boards.push(toFoundBoard(level, isClosed, budget)));
    level = undefined;
  };

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const line = lineAt(parser.startIndex);
        if (open.push(name) > MAX_DEPTH)
          throw xmlError(line, `the XML elements at line ${line} nest too deeply; one may be left open`);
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
  return { title: title || undefined, author: parseAuthor(author), boards };
}

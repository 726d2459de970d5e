// Links and file paths in the docs, and the docs that the code points to, must lead somewhere.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const exists = (path) => existsSync(join(ROOT, path));
const listFiles = (folder, extension) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(folder, name));
const withoutCodeBlocks = (text) => text.replace(/^ *```[\s\S]*?^ *```/gm, '');

const PAGES = ['README.md', ...listFiles('docs', '.md')];

/** The first group of each match in each file. Finding none means that the pattern is out of date. */
function findAll(files, pattern, prepare = (text) => text) {
  const found = files.flatMap((file) =>
    [...prepare(read(file)).matchAll(pattern)].map(([, target]) => ({ file, target })),
  );
  expect(found).not.toEqual([]);
  return found;
}

/** The anchors that GitHub gives a page's headings. */
function listAnchors(page) {
  return [...withoutCodeBlocks(read(page)).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(folder, target, currentPage) {
  const [path, anchor] = target.split('#');
  const file = path ? join(folder, path) : currentPage;
  return exists(file) && (anchor === undefined || listAnchors(file).includes(anchor));
}

test('every relative link, picture and anchor exists', () => {
  const links = findAll(PAGES, /(?:\]\(|src=")(?!https?:)([^)"]+)/g, withoutCodeBlocks);
  expect(links.filter(({ file, target }) => !resolves(dirname(file), target, file))).toEqual([]);
});

test('the README links to every page', () => {
  const readme = read('README.md');
  expect(listFiles('docs', '.md').filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});

test('every source or test path that a page names exists', () => {
  // A path with a wildcard or a <placeholder> is checked up to its last whole folder.
  const paths = findAll(
    PAGES,
    /(?<![\w/.-])((?:src|test|bench|scripts)\/(?:[\w.-]+\/)*(?:[\w.-]*\w(?![\w.-]*[*<{]))?)/g,
  );
  expect(paths.filter(({ target }) => !exists(target))).toEqual([]);
});

test('every page that the code or the configuration names exists', () => {
  const files = [...listFiles('src', '.ts'), 'biome.json', 'vitest.config.ts', '.env.example'];
  const mentions = findAll(files, /\b(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g);
  expect(mentions.filter(({ target }) => !resolves('.', target))).toEqual([]);
});

// The packs that `sokoban-bot levels add` keeps in the data folder. Each is one JSON file of levels that were
// checked when they were added, so that a start need not read their formats or replay their solutions again.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { LevelSummary } from '../../engine/summary.ts';
import type { FaultCode } from '../../engine/types.ts';
import { shortHash } from '../ids.ts';
import { normalise } from '../text.ts';

const text = z.string().optional();
const label = { number: z.int().positive(), title: text };
const playable = z.object({
  ...label,
  rows: z.array(z.string()),
  author: text,
  tip: text,
  chapter: text,
  solution: text,
});
const refused = z.object({
  ...label,
  fault: z.looseObject({
    code: z.custom<FaultCode>((code) => typeof code === 'string'),
    message: z.string(),
  }),
});

const ADDED_PACK = z.object({
  version: z.literal(1),
  name: z.string(),
  /** Packs are listed in this order. */
  position: z.number(),
  /** `classic`, or the path that it was added from. */
  from: z.string(),
  levels: z.array(z.union([playable, refused])),
});

export type AddedPack = z.infer<typeof ADDED_PACK> & { readonly file: string };

export const addedPacksFolder = (dataDir: string): string => join(dataDir, 'levels');

export const toSummaries = ({ levels }: AddedPack): LevelSummary[] =>
  levels.map((level) => ('fault' in level ? level : { ...level, claims: 'nothing' }) as LevelSummary);

/** A damaged file is reported and left out. */
export function loadAddedPacks(dataDir: string, report: (line: string) => void): AddedPack[] {
  const folder = addedPacksFolder(dataDir);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  const packs = names.flatMap((name) => {
    const file = join(folder, name);
    try {
      return { ...ADDED_PACK.parse(JSON.parse(readFileSync(file, 'utf8'))), file };
    } catch {
      report(
        `${file}: skipped, as it cannot be read as a pack from "levels add". Delete it, and add the pack again.`,
      );
      return [];
    }
  });
  return packs.sort((one, other) => one.position - other.position);
}

/** The file appears whole or not at all. */
export function saveAddedPack(
  dataDir: string,
  pack: Pick<AddedPack, 'name' | 'position' | 'from'> & { readonly levels: readonly LevelSummary[] },
): AddedPack {
  const key = normalise(pack.name);
  const file = join(
    addedPacksFolder(dataDir),
    `${key.replace(/[^a-z\d]+/g, '-')}-${shortHash(key).slice(0, 6)}.json`,
  );
  const stored = ADDED_PACK.parse({ version: 1, ...pack });
  mkdirSync(addedPacksFolder(dataDir), { recursive: true });
  writeFileSync(`${file}.tmp`, JSON.stringify(stored));
  renameSync(`${file}.tmp`, file);
  return { ...stored, file };
}

// The upgrade to format 5, which fills the personal bests from what is stored. Every step is safe to repeat.

import { toDirections } from '../../engine/moves/lurd.ts';
import { replaySolution } from '../../engine/play.ts';
import type { HistoryEntry } from '../../model/games.ts';
import type { Solve } from '../../model/scores.ts';
import { toPersonalBest } from '../../store/bests/best-store.ts';
import { parseSetup, unlessDamaged } from '../../store/games/game-records.ts';
import { PLACE_KEYS } from '../../store/key-table.ts';
import type { ParsedKey } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { upgradeEachKey } from '../../store/upgrade/each-key.ts';
import { levelKind } from '../levels/level-kinds.ts';
import { tryParseLevel } from '../levels/stored-levels.ts';
import { currentLine } from '../play/history.ts';
import { findSoleSolver } from '../scores/scoring.ts';

const WRITES_AT_ONCE = 50;

async function fillFromSolves({ db, bests }: Store, { key }: ParsedKey): Promise<void> {
  const save = async (json: string): Promise<unknown> => {
    const { level, lurd, players } = db.parse<Partial<Solve> | null>(key, json) ?? {};
    const user = lurd && players && findSoleSolver({ lurd, players });
    return user && level && bests.raise({ user }, level, [toPersonalBest(lurd)]);
  };
  const batch: string[] = [];
  for await (const [, json] of db.scanHash(key))
    if (batch.push(json) === WRITES_AT_ONCE) await Promise.all(batch.splice(0).map(save));
  await Promise.all(batch.map(save));
}

/** Only ranked solves are stored. The others are still in their games' histories, also before a restart. */
async function fillFromGame({ db, games, bests }: Store, { key, scope, ids }: ParsedKey): Promise<void> {
  const id = ids.game as string;
  const { level: record } = parseSetup(id, (await db.loadFields(key, ['setup']))[0]);
  const level = !levelKind(record).isRanked && tryParseLevel(record.rows);
  if (!level) return;
  const attempts: HistoryEntry[][] = [[]];
  for (const entry of await games.loadHistory(scope, id))
    if (entry.action.kind === 'restart') attempts.push([]);
    else attempts.at(-1)?.push(entry);
  for (const line of attempts.map(currentLine)) {
    const user = findSoleSolver(line);
    if (user && replaySolution(level, toDirections(line.lurd)) === line.lurd)
      await bests.raise({ user, scope }, record.id, [toPersonalBest(line.lurd)]);
  }
}

/** Where the game is gone, its count of moves is left. A team's solve earns one star, so those are left out. */
async function fillFromProgress({ scores, bests }: Store, { scope, ids }: ParsedKey): Promise<void> {
  const user = ids.user as string;
  for (const [level, score] of await scores.loadPackProgress(scope, user))
    if (score?.stars > 1) await bests.raise({ user, scope }, level, [{ moves: score.moves }]);
}

export const fillPersonalBests = (store: Store): Promise<void> =>
  upgradeEachKey(store.db, async (parsed) => {
    if (parsed.kind === PLACE_KEYS.solves) await fillFromSolves(store, parsed);
    if (parsed.kind === PLACE_KEYS.game) await unlessDamaged(() => fillFromGame(store, parsed));
    if (parsed.kind === PLACE_KEYS.packProgress) await fillFromProgress(store, parsed);
  });

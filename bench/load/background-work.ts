// The slow work that goes on beside the presses of a soak.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { channel, isSearching } from '../../test/support/bot/player.ts';
import { sharedPath } from '../../test/support/shared.ts';
import { newPlayer } from './games.ts';

const HINT_EVERY_MS = 500;
const POLL_EVERY_MS = 100;
const IMPORTED = 'levels/collections/microban1.txt';

/** Thrown to give up on one hint or import. The run goes on, and reports how many. */
class TooBusy extends Error {}

function served(message) {
  if (message.text.includes('too busy')) throw new TooBusy();
  return message;
}

async function repeat(counts, signal, work) {
  for (let at = 0; !signal.aborted; at++) {
    try {
      await work(at);
    } catch (error) {
      if (!(error instanceof TooBusy)) throw error;
      counts.refused++;
      await sleep(HINT_EVERY_MS);
    }
  }
}

/** Asks for hints, each at a position that is new to the bot. Counts those that came, and those that did not. */
export function askForHints(discord, lines, counts, signal) {
  return repeat(counts, signal, async (at) => {
    const player = newPlayer(discord, channel().guild);
    const number = at % lines.length;
    served(await player.start(`boxoban-hard ${number + 1}`));
    const moves = lines[number].slice(0, 2 + Math.floor(at / lines.length));
    const board = served(await player.slash('move', { moves }));
    served(await player.press(served(await player.press(board, 'Hint')), 'Hint'));
    do await sleep(HINT_EVERY_MS);
    while (isSearching(player.see(board)));
    counts[/💡 (Push|Dead end)/.test(player.see(board).text) ? 'hints' : 'hintsMissed']++;
  });
}

/** Imports Microban into one new server after another. Counts the imports, and the levels that outlasted their search. */
export function keepImporting(discord, counts, signal) {
  const file = readFileSync(sharedPath(IMPORTED));
  return repeat(counts, signal, async () => {
    const player = newPlayer(discord, channel().guild);
    const progress = served(await player.upload('microban.txt', file));
    while (!signal.aborted && /^Importing|^$/.test(player.see(progress).text)) await sleep(POLL_EVERY_MS);
    if (signal.aborted) return;
    const { text } = player.see(progress);
    if (!text.includes('levels ready') || text.includes('skipped'))
      throw new Error(`An import failed: ${text}`);
    const [, undecided = 0] = /(\d+) unverified/.exec(text) ?? [];
    counts.imports++;
    counts.undecided += Number(undecided);
  });
}

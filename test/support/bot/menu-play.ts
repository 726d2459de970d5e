// Plays as someone who knows a solution and has only the message: boxes are found by what the menu calls them.
import { neighbour } from '../../../src/engine/grid.ts';
import { step } from '../../../src/engine/rules.ts';
import { createCoordinateFormatter } from '../../../src/render/emoji.ts';
import { toLetters } from '../../../src/render/lettering.ts';
import { findMenu, listLabels } from './player.ts';

const WAYS = { l: 'left', u: 'up', r: 'right', d: 'down' };
const LINK = /^More pushes: (\w+)(?: to (\w+))?$/;
const INDEX = 'All boxes…';

/** The straight runs of a solution, each with its box's letter and coordinates. */
export function splitIntoRuns(level, directions) {
  const runs = [];
  let [position, goesOn] = [level.start, false];
  for (const direction of directions) {
    const box = neighbour(level, position.player, direction);
    const taken = step(level, position, direction);
    if (taken.kind === 'push' && goesOn && runs.at(-1).direction === direction) runs.at(-1).distance++;
    else if (taken.kind === 'push') {
      const names = {
        image: toLetters(position.boxes.indexOf(box)),
        emoji: createCoordinateFormatter(level)(box),
      };
      runs.push({ names, direction, distance: 1 });
    }
    [position, goesOn] = [taken.position, taken.kind === 'push'];
  }
  return runs;
}

/** Letters sort as A, …, Z, AA, and coordinates by row and then column. */
const toSortKey = (name) => name.replace(/[A-Z]+|\d+/g, (part) => part.padStart(3, ' '));

/** Makes a run from the menu, following the links whose range holds its box. Returns the board and the interactions. */
export async function chooseRun(player, message, { names, direction, distance }) {
  const name = message.attachments.length > 0 ? names.image : names.emoji;
  const label = `${name} ${WAYS[direction]}${distance > 1 ? ` ×${distance}` : ''}`;
  const isOnTheWay = (link) => {
    const [, first, last = first] = LINK.exec(link) ?? [];
    return first && toSortKey(first) <= toSortKey(name) && toSortKey(name) <= toSortKey(last);
  };
  const followed = new Set();
  let board = message;
  while (!listLabels(findMenu(board)).includes(label)) {
    const links = listLabels(findMenu(board)).filter(
      (link) => (LINK.test(link) || link === INDEX) && !followed.has(link),
    );
    const link = links.find(isOnTheWay) ?? links.at(-1);
    if (!link) throw new Error(`The menu does not offer ${label}`);
    followed.add(link);
    board = await player.choose(board, link);
  }
  return { board: await player.choose(board, label), interactions: followed.size + 1 };
}

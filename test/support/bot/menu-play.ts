// Plays as someone who knows a solution and has only the message: boxes and goals are found by what the menu calls them.
import { neighbour } from '../../../src/engine/grid.ts';
import { toDirections } from '../../../src/engine/moves/lurd.ts';
import { findStepsForMove } from '../../../src/engine/moves/play-line.ts';
import { initialPlay, walk } from '../../../src/engine/play.ts';
import { createCoordinateFormatter } from '../../../src/render/emoji.ts';
import { toLetters } from '../../../src/render/lettering.ts';
import { numberGoals } from '../../../src/render/names.ts';
import { findMenu, listLabels } from './player.ts';

const WAYS = { l: 'left', u: 'up', r: 'right', d: 'down' };

function listPushes(level, directions) {
  const pushes = [];
  let play = initialPlay(level);
  for (const direction of directions) {
    const next = walk(level, play, [direction]).play;
    const end = neighbour(level, next.player, direction);
    if (next.pushes > play.pushes) pushes.push({ box: next.player, direction, end, moves: next.moves });
    play = next;
  }
  return pushes;
}

/** What the menu calls a move, on each kind of board. */
export function labelMove(level, { boxes }, move) {
  const toCoordinates = createCoordinateFormatter(level);
  const label = (box, goal) =>
    'goal' in move
      ? `${box} to ${goal}`
      : `${box} ${WAYS[move.direction]}${move.distance > 1 ? ` ×${move.distance}` : ''}`;
  return {
    image: label(toLetters(boxes.indexOf(move.box)), numberGoals(level).get(move.goal)),
    emoji: label(toCoordinates(move.box), 'goal' in move && toCoordinates(move.goal)),
  };
}

/**
 * The labels to choose for a solution. It sends a box to the last goal that the solution takes it to, wherever
 * that costs no move more, and else makes the solution's straight run.
 */
export function planChoices(level, directions) {
  const pushes = listPushes(level, directions);
  const after = (play, move) => {
    const lurd = findStepsForMove(level, play, move);
    return lurd && walk(level, play, toDirections(lurd)).play;
  };
  const choices = [];
  let play = initialPlay(level);
  for (let first = 0; first < pushes.length; ) {
    const { box, direction } = pushes[first];
    let [trip, run] = [first, first];
    while (pushes[trip + 1]?.box === pushes[trip].end) trip++;
    while (run < trip && pushes[run + 1].direction === direction) run++;
    const keepsUp = (last) => {
      const [sent, next] = [after(play, { box, goal: pushes[last].end }), pushes[last + 1]];
      const reached =
        sent && next ? after(sent, { box: next.box, direction: next.direction, distance: 1 }) : sent;
      return reached?.moves <= (next ?? pushes[last]).moves;
    };
    let last = trip;
    while (last > run && !(level.tiles[pushes[last].end] === 'goal' && keepsUp(last))) last--;
    let move = last > run ? { box, goal: pushes[last].end } : { box, direction, distance: run - first + 1 };
    if (last > run) {
      // The menu lists a way to a goal as a run, if a run is as quick.
      const offset = move.goal - box;
      const [way, distance] =
        offset % level.width === 0
          ? [offset < 0 ? 'u' : 'd', Math.abs(offset) / level.width]
          : [offset < 0 ? 'l' : 'r', Math.abs(offset)];
      const straight = { box, direction: way, distance };
      if (after(play, straight)?.moves === after(play, move).moves) move = straight;
    }
    choices.push(labelMove(level, play, move));
    [play, first] = [after(play, move), last + 1];
  }
  return choices;
}

/** Sorts labels as the menu does: by box, then runs by direction and distance, then goals. */
const toSortKey = (label) =>
  label
    .replace(
      / (left|up|right|down|to a goal…|to)/,
      (_, way) => ` ${[...Object.values(WAYS), way].indexOf(way)}`,
    )
    .replace(/[A-Z]+|\d+/g, (part) => part.padStart(4, ' '));

/** Chooses a label, by way of the links whose range holds it. Returns the board and the interactions. */
export async function chooseMove(player, message, labels) {
  const label = message.attachments.length > 0 ? labels.image : labels.emoji;
  const goalList = label.replace(/ to .*/, ' to a goal…');
  const holds =
    (wanted) =>
    ({ value, description }) => {
      const [first, last] =
        value.includes('pages') && description ? description.split(' … ').map(toSortKey) : [];
      return first <= toSortKey(wanted) && toSortKey(wanted) <= last;
    };
  let [board, interactions] = [message, 1];
  for (; !listLabels(findMenu(board)).includes(label); interactions++) {
    const { options, custom_id: id } = findMenu(board);
    const link =
      options.find((option) => option.label === goalList) ??
      options.find(holds(label)) ??
      options.find(holds(goalList));
    if (!link || interactions > 5) throw new Error(`The menu does not offer ${label}`);
    board = await player.answer(player.visitor.press(board.id, id, [link.value]));
  }
  return { board: await player.choose(board, label), interactions };
}

/** Plays a solution by the menu alone. */
export async function playByMenu(player, message, level, directions) {
  const choices = planChoices(level, directions);
  let [board, interactions] = [message, 0];
  for (const labels of choices) {
    const chosen = await chooseMove(player, board, labels);
    [board, interactions] = [chosen.board, interactions + chosen.interactions];
  }
  return { board, interactions, pageTurns: interactions - choices.length };
}

/** Every move that the menu offers within some choices, the move's own included, by its value. */
export async function exploreMenu(player, board, choices = Infinity) {
  const offered = new Map();
  const seen = new Set();
  let menus = [findMenu(board)];
  for (let depth = 1; menus.length > 0; depth++) {
    const options = menus.flatMap((menu) => menu.options);
    const links = options.filter(({ value }) => !/^\d/.test(value));
    for (const option of options) if (!links.includes(option)) offered.set(option.value, option);
    menus = [];
    for (const { value } of depth < choices ? links : []) {
      if (seen.has(value)) continue;
      seen.add(value);
      // Sent without the stand-in's check of the value, since the menu that had it may be closed by now.
      const data = { custom_id: findMenu(board).custom_id, component_type: 3, values: [value] };
      const sent = player.discord.interactions.send({
        type: 3,
        place: player.visitor.place,
        data,
        source: player.see(board),
      });
      menus.push(findMenu(await player.answer(sent)));
    }
  }
  return offered;
}

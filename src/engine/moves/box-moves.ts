// Typed lines that name boxes, such as `A up 2, B to 3`.

import { MAX_HISTORY_MOVES } from '../limits.ts';
import type { Direction, TypedMoves, TypingProblem } from '../types.ts';
import { SEPARATOR, WORD_STEP } from './tokens.ts';
import { normaliseTyped, parseTypedMoves } from './typed-moves.ts';

/** Steps of the player, or else pushes of the box that is named, and then its way to any goal that is named. */
export interface TypedPart {
  readonly directions: readonly Direction[];
  readonly box?: string;
  readonly goal?: string;
}

export interface TypedLine extends Omit<TypedMoves, 'directions'> {
  readonly parts: readonly TypedPart[];
}

type Problem = { readonly problem: TypingProblem };

const TO = '(?:\\b(?:on)?to(?: goal)?(?![a-z])|推?[到至](?: ?目[标標][点點]?)?)';
/** A letter or coordinates, before a direction that is a word or an arrow. `x2` is a count. */
const BOX = new RegExp(
  `(?:\\b(?:push|move|box) +|[把推]|箱子?){0,3} ?(?<![a-z\\d])(?<!${TO} ?)(?!(?:up|to|go|and|x\\d+)\\b)` +
    `([a-z]{1,3}\\d{0,3})(?![a-z\\d])(?= *(?:[向往]|${WORD_STEP}|${TO}))`,
  'u',
);
const GOAL = new RegExp(`${TO} *([a-z]{0,3}\\d{1,5})? *[号號]?(?:目[标標][点點]?)? *$`, 'u');
/** In a box's move, a count always follows its direction. */
const COUNT = /(?<![x×*] ?|\d)(\d+)(?![\dx×*])(?: ?[格步次])?/gu;
const LAST_SEPARATOR = new RegExp(`(?:^|${SEPARATOR}) ?$`, 'u');
const FIRST_SEPARATOR = new RegExp(`(?:${SEPARATOR})(.*)`, 'su');

/** Text with no step in it gives none. */
function parseSteps(text: string): Pick<TypedMoves, 'directions'> | Problem {
  const steps = parseTypedMoves(text);
  return 'problem' in steps && steps.problem.kind === 'empty' ? { directions: [] } : steps;
}

function parseBoxMove(box: string, text: string): TypedPart | Problem {
  if (/^ ?(?:→|->) ?\d+ ?$/.test(text)) return { problem: { kind: 'arrow-or-goal' } };
  const [toGoal, goal] = GOAL.exec(text) ?? [];
  if (toGoal && !goal) return { problem: { kind: 'unnamed-goal' } };
  const pushes = parseSteps(text.replace(GOAL, '').replace(/推/g, '').replace(COUNT, ' x$1 '));
  return 'problem' in pushes
    ? pushes
    : { directions: pushes.directions, box: box.toUpperCase(), goal: goal?.toUpperCase() };
}

/** `rest` holds each box's name, and the text up to the next. After a comma, steps are the player's again. */
function* parseParts(before: string, rest: readonly string[]): Generator<TypedPart | Problem> {
  yield parseSteps(before);
  for (let at = 0; at < rest.length; at += 2) {
    const [own = '', after = ''] = (rest[at + 1] as string).split(FIRST_SEPARATOR);
    yield parseBoxMove(rest[at] as string, own);
    yield parseSteps(after);
  }
}

/** A line that reads as plain steps always means those, even where its first letter could name a box. */
export function parseTypedLine(typed: string): TypedLine | Problem {
  const plain = parseTypedMoves(typed);
  if (!('problem' in plain)) return { ...plain, parts: [{ directions: plain.directions }] };
  const [before = '', ...rest] = normaliseTyped(typed)
    .replace(/[^\S\n]+/g, ' ')
    .split(BOX);
  // In `r r right`, the second letter is more likely a step than a box.
  if (rest.length === 0 || !LAST_SEPARATOR.test(before)) return plain;

  const parts: TypedPart[] = [];
  let room = MAX_HISTORY_MOVES;
  for (const part of parseParts(before, rest)) {
    if ('problem' in part) return part;
    room -= part.directions.length;
    if (room < 0) return { problem: { kind: 'too-many', limit: MAX_HISTORY_MOVES } };
    if (part.box || part.directions.length > 0) parts.push(part);
  }
  return { parts, isFromStart: false, isOnlyD: false };
}

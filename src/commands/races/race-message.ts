// A race's one public message: the lobby, then each racer's progress, then the result.

import { ButtonStyle, inlineCode } from 'discord.js';
import { parseStoredLevel } from '../../game/levels/stored-levels.ts';
import type { RaceProgress } from '../../game/races/progress.ts';
import {
  findDeadline,
  listFinishers,
  listUnfinished,
  MAX_RACERS,
  MIN_RACERS,
} from '../../game/races/rules.ts';
import { shorten } from '../../game/text.ts';
import type { Racer } from '../../model/races.ts';
import { limitNamesEmoji, listedName } from '../scores/listed-name.ts';
import { placeText } from '../scores/score-text.ts';
import { type Button, button, row } from '../ui/components.ts';
import { joinLines, joinParts, timeFromNow } from '../ui/format.ts';
import { pictureBlock, textBlock } from '../ui/layout.ts';
import type { Layout } from '../ui/message.ts';
import { getText, type Text } from '../ui/text.ts';
import { raceControls, rematchButton } from './controls.ts';

/** The rest of Discord's 199 are for the racers' boxes. */
const MOST_EMOJI_IN_NAMES = 60;
const MOST_MOVES_SHOWN = 500;

/** Such as 1:07.4. */
export function raceTimeText(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Those who have finished, in order, and then the others by their boxes on goals. */
function racerLines({ race, names }: RaceProgress, boxes: number, text: Text): string[] {
  const name = ({ user }: Racer): string => listedName(user, names, text);
  const finished = listFinishers(race).map(({ finish, ...racer }, at) =>
    joinParts(
      `${placeText(at + 1)} ${name(racer)}`,
      raceTimeText(finish.ms),
      text.counted.moves(finish.lurd.length),
    ),
  );
  const others = listUnfinished(race).map((racer) => {
    const { hasQuit, placed = 0 } = racer;
    if (hasQuit) return joinParts(`🏳️ ${name(racer)}`, text.races.gaveUp);
    return joinParts(
      `${'🟩'.repeat(placed)}${'⬜'.repeat(boxes - placed)} ${name(racer)}`,
      `${placed}/${boxes}`,
    );
  });
  return [...finished, ...others];
}

/** `replay` is the winner's. */
export function raceMessage(progress: RaceProgress, replay?: Buffer): Layout {
  const { race } = progress;
  const { id, setup, level, racers, isClosed } = race;
  const names = limitNamesEmoji(progress.names, MOST_EMOJI_IN_NAMES);
  const text = getText(setup.locale);
  const words = text.races;
  const title = `### 🏁 ${joinParts(words.title, text.daily.difficulty[setup.difficulty])}`;
  const deadline = timeFromNow(findDeadline(race));
  const control = (name: 'join' | 'leave' | 'start' | 'board', style?: Button['style']): Button =>
    button(raceControls[`race-${name}`].id({ race: id }), { label: words.buttons[name], style });
  const layout = (content: string, ...buttons: Button[]): Layout => ({
    blocks: [textBlock(content), row(...buttons)],
  });

  if (!level) {
    if (isClosed)
      return {
        blocks: [
          textBlock(`-# 🏁 ${words.notStarted}`, rematchButton(id, setup.difficulty, words.buttons.again)),
        ],
      };
    return layout(
      joinLines(
        title,
        words.rules,
        `**${words.joined(racers.length, MAX_RACERS)}**`,
        ...racers.map(({ user }) => `• ${listedName(user, names, text)}`),
        `-# ${(racers.length < MIN_RACERS ? words.waiting : words.ready)(deadline)}`,
      ),
      control('join', ButtonStyle.Primary),
      control('start', ButtonStyle.Success),
      control('leave'),
    );
  }

  const lines = racerLines({ race, names }, parseStoredLevel(level).start.boxes.length, text);
  if (!isClosed)
    return layout(joinLines(title, ...lines, `-# ${text.daily.ends(deadline)}`), control('board'));

  const [winner] = listFinishers(race);
  const heading = winner ? words.won(listedName(winner.user, names, text)) : words.nobodyFinished;
  const lurd = winner?.finish.lurd ?? '';
  const file = replay && {
    name: 'replay.gif',
    attachment: replay,
    description: text.alt.replay(words.title, lurd.length),
  };
  const moves = lurd && !file && `-# ${words.winningMoves(inlineCode(shorten(lurd, MOST_MOVES_SHOWN)))}`;
  return {
    blocks: [
      textBlock(joinLines(`### 🏁 ${heading}`, ...lines, moves)),
      ...(file ? [pictureBlock(file)] : []),
      row(rematchButton(id, setup.difficulty, words.buttons.rematch)),
    ],
    files: file ? [file] : [],
  };
}

// Channels in which someone plays for ever, and two ways of driving them.

import { setTimeout as sleep } from 'node:timers/promises';
import { solve } from '../../src/engine/solve.ts';
import { channel, findButton, moves, Player, person } from '../../test/support/bot/player.ts';
import { sharedLevels } from '../../test/support/shared.ts';
import { sample } from '../size.ts';
import { LEVELS } from './bot-process.ts';

export const IN_FLIGHT = 32;
const TICK_MS = 2;
/** This process pauses for up to a second to collect garbage. Sending that second's presses at once would be
 * an overload of its own making, so it sends this much of the delay, and then goes faster until it has caught up. */
const MAX_BURST_MS = 200;
const CATCH_UP_SPEED = 1.25;

export const solutions = () =>
  sample(sharedLevels(LEVELS), 10).map((level) => solve(level, level.start, { seconds: 60 }).solution);

/** One player, who presses the arrows of a solution up to its last step, restarts, and does it again. */
export class LoopingGame {
  constructor(player, number, route, style) {
    Object.assign(this, { player, number, route, style });
  }

  on(discord) {
    return new LoopingGame(
      new Player(discord, this.player.person, this.player.channel),
      this.number,
      this.route,
      this.style,
    );
  }

  get board() {
    return this.player.see(this.first);
  }

  async open() {
    this.first = await this.player.start(`boxoban-hard ${this.number}`, { board: this.style });
    if (!findButton(this.first, 'undo')) throw new Error(`No board: ${this.first.text}`);
  }

  /** Returns the time until the acknowledgement, which is Infinity if there was none, and any refusal. */
  async press() {
    const { board, player } = this;
    const began = performance.now();
    const step = this.route[moves(board)];
    const interaction = step ? player.tap(board, step) : player.tapRestart(board);
    const answer = await interaction.acknowledged;
    const ms = answer ? performance.now() - began : Infinity;
    const refusal = answer?.type === 4 ? answer.data.content : undefined;
    if (refusal) player.visitor.dismiss(interaction.original);
    // After a deferral, the bot still needs the token to edit the board.
    const forget = () => player.discord.interactions.forget(interaction);
    if (answer?.type === 6) setTimeout(forget, 10_000).unref();
    else forget();
    return { ms, refusal, isDrawn: answer?.type === 7 };
  }
}

export const newPlayer = (discord, guild) => new Player(discord, person(), channel({ guild }));

/** `chooseStyle` is given each game's index. */
export function createGames(discord, { count, guilds, lines, chooseStyle }) {
  return Array.from({ length: count }, (_, at) => {
    const player = newPlayer(discord, guilds[at % guilds.length]);
    return new LoopingGame(
      player,
      (at % lines.length) + 1,
      lines[at % lines.length].slice(0, -1).toLowerCase(),
      chooseStyle(at),
    );
  });
}

export async function forEach(games, work) {
  const waiting = games.entries();
  const worker = async () => {
    for (const [at, game] of waiting) await work(game, at);
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, worker));
}

/** Keeps IN_FLIGHT presses in flight, each in another channel. Returns the outcome of each press. */
export async function saturate(games, seconds) {
  const outcomes = [];
  const end = performance.now() + seconds * 1000;
  const worker = async (_, slot) => {
    const own = games.filter((_, at) => at % IN_FLIGHT === slot);
    for (let at = 0; performance.now() < end; at++) outcomes.push(await own[at % own.length].press());
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, worker));
  return outcomes;
}

/** Presses by the clock, whether or not answers come, in each channel in turn. */
export async function pressAtRate(games, perSecond, seconds) {
  const outcomes = [];
  const began = performance.now();
  const total = Math.round(perSecond * seconds);
  let [sent, scheduleMs, lastTick] = [0, 0, began];
  while (outcomes.length < total) {
    const now = performance.now();
    scheduleMs = Math.min(now - began, scheduleMs + Math.min(now - lastTick, MAX_BURST_MS) * CATCH_UP_SPEED);
    lastTick = now;
    const due = Math.min(total, (scheduleMs / 1000) * perSecond);
    for (; sent < due; sent++) {
      // A press that this process sent late counts as late.
      const lag = performance.now() - began - (sent / perSecond) * 1000;
      games[sent % games.length].press().then((outcome) => outcomes.push({ ...outcome, lag }));
    }
    await sleep(TICK_MS);
  }
  return outcomes;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { ComponentType, InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import { flatten } from '../../../src/playground/stand-in/rules/components.ts';
import { Visitor } from '../../../src/playground/stand-in/visitor.ts';
import { snowflake } from '../../../src/playground/stand-in/world.ts';
import { MARK_EMOJI } from '../../../src/render/emoji.ts';
import { THEMES } from '../../../src/render/themes.ts';

const BUTTON_EMOJI = { l: '⬅️', u: '⬆️', r: '➡️', d: '⬇️', undo: '↩️', redo: '↪️', Hint: '💡', '◀️': '◀️', '▶️': '▶️' };
/** How long a test waits for something that must happen. Only a failing test waits it out. */
export const GIVE_UP_MS = 30_000;
const DEFERRALS = [
  InteractionResponseType.DeferredChannelMessageWithSource,
  InteractionResponseType.DeferredMessageUpdate,
];
const SYMBOLS = {
  floor: ' ',
  wall: '#',
  goal: '.',
  box: '$',
  boxOnGoal: '*',
  player: '@',
  playerOnGoal: '+',
};
const MARK_SYMBOLS = { dead: 'X', l: '<', u: '^', r: '>', d: 'v' };
const SYMBOL_BY_EMOJI = new Map([
  ...Object.entries(SYMBOLS).map(([square, symbol]) => [THEMES.warehouse.emoji[square], symbol]),
  ...Object.entries(MARK_SYMBOLS).map(([mark, symbol]) => [MARK_EMOJI[mark], symbol]),
]);

/** Tries `check` until it stops throwing. Benchmarks use it too, where vitest's `waitFor` cannot run. */
export async function eventually(check) {
  for (const deadline = performance.now() + GIVE_UP_MS; ; await sleep(10)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}

/** By default a person's name holds their id, so that a test can tell who a message names. */
export const person = ({ id = snowflake(), ...more } = {}) => ({ id, name: `p${id}`, ...more });
export const channel = (more = {}) => ({ id: snowflake(), name: 'channel', guild: snowflake(), ...more });

export const isPrivate = (message) => (message.flags & MessageFlags.Ephemeral) !== 0;
export const isSearching = (message) => message.text.includes('Looking for a way');
export const isWon = (message) => /^### [★☆]{3}/m.test(message.text);
export const readStars = ({ text }) => /^### ([★☆]{3})/m.exec(text)?.[1] ?? `no stars in: ${text}`;
/** The move count of a board, won or not, in any language. */
export const moves = (message) =>
  Number(/^(?:### \D+)?([\d,]+) (?:moves?|步)/m.exec(message.text)[1].replaceAll(',', ''));
/** The lines between a board and its buttons. */
export const readStatus = ({ components }) => flatten(components).findLast(({ type }) => type === 10).content;

/** Finds a button by its label, or as `l`, `u`, `r`, `d`, `undo`, `redo` or `Hint`. */
export const findButton = (message, name) =>
  flatten(message.components).find(({ label, emoji }) =>
    BUTTON_EMOJI[name] ? emoji?.name === BUTTON_EMOJI[name] : label === name,
  );

export const findMenu = (message, index = 0) =>
  flatten(message.components).filter(({ type }) => type === 3)[index];
export const listLabels = (menu) => menu.options.map(({ label }) => label);

const RULER = /\d\ufe0f\u20e3|🔟|\p{Regional_Indicator}/gu;

/** An emoji board read back as XSB, with `|` between rows, rulers as wall, and marked boxes as in MARK_SYMBOLS. */
export const readGrid = (message) =>
  message.text
    .replace(RULER, THEMES.warehouse.emoji.wall)
    .split('\n')
    .map((line) => [...line].map((emoji) => SYMBOL_BY_EMOJI.get(emoji)))
    .filter((row) => row.length > 0 && row.every(Boolean))
    .map((row) => row.join('').trimEnd())
    .join('|');

/** Someone who uses the bot as a person would, and waits for each answer. */
export class Player {
  constructor(discord, who = person(), where = channel()) {
    this.discord = discord;
    this.person = who;
    this.channel = where;
    this.id = who.id;
    this.name = who.name;
    this.visitor = new Visitor(discord, { person: who, channel: where });
  }

  friend(more) {
    return new Player(this.discord, person(more), this.channel);
  }

  in(where) {
    return new Player(this.discord, this.person, where);
  }

  /** The current version of a message. */
  see(message) {
    return this.discord.messages.get(message.id);
  }

  /** The message that an interaction made or edited. */
  async answer(interaction) {
    const before = this.discord.messages.find(interaction.source ?? '');
    const callback = await interaction.acknowledged;
    if (!callback) throw new Error('The bot did not acknowledge in time');
    return DEFERRALS.includes(callback.type) && this.discord.handled
      ? this.deferredAnswer(interaction, before)
      : this.discord.messages.get(interaction.original);
  }

  /**
   * Waits until a deferred interaction has a new message, has changed the one it came from, or has
   * been handled with no answer at all, as a blocked move is. `discord.handled` tells of the last.
   */
  async deferredAnswer(interaction, before) {
    const { messages, handled } = this.discord;
    let isHandled = false;
    void handled(interaction).then(() => {
      isHandled = true;
    });
    // The replay on a won board is an edit too, and answers no press.
    const shown = ({ text, components }) =>
      JSON.stringify([text, components.filter(({ type }) => type !== ComponentType.MediaGallery)]);
    return eventually(() => {
      if (interaction.followups.length > 0) return messages.get(interaction.followups[0]);
      const original = messages.get(interaction.original);
      const isAnswer = before ? shown(original) !== shown(before) : original.components.length > 0;
      if (!isAnswer && !isHandled) throw new Error('The interaction has no answer yet');
      return original;
    });
  }

  slash(name, values) {
    return this.answer(this.visitor.command(`sokoban ${name}`, values));
  }

  admin(name, values) {
    return this.answer(this.visitor.command(`sokoban-admin ${name}`, values));
  }

  start(level, more = {}) {
    return this.slash('start', { ...(level && { level }), ...more });
  }

  /** Presses a button as it was drawn in this version of the message, and does not wait. */
  tap(message, name) {
    const button = findButton(message, name);
    if (!button) throw new Error(`No ${name} button on the message: ${message.text}`);
    return this.visitor.press(message.id, button.custom_id);
  }

  /** Restarts in one press, by the id that the Restart button of an older board has. */
  tapRestart(board) {
    const data = {
      custom_id: findButton(board, 'undo').custom_id.replace('undo', 'restart'),
      component_type: 2,
    };
    return this.discord.interactions.send({
      type: 3,
      place: this.visitor.place,
      data,
      source: this.see(board),
    });
  }

  press(message, name) {
    return this.answer(this.tap(message, name));
  }

  /** Presses a button that the bot never gave this player, on a message of their own. */
  async forge(customId) {
    const source = await this.slash('help');
    const data = { custom_id: customId, component_type: 2 };
    return this.answer(this.discord.interactions.send({ type: 3, place: this.visitor.place, data, source }));
  }

  async play(message, lurd) {
    let board = message;
    for (const step of lurd.toLowerCase()) board = await this.press(board, step);
    return board;
  }

  /** Chooses an option by its label from a menu as it was drawn in this version of the message. */
  choose(message, label, index = 0) {
    const menu = findMenu(message, index);
    const { value } = menu.options.find((option) => option.label === label);
    return this.answer(this.visitor.press(message.id, menu.custom_id, [value]));
  }

  /** Opens ⋯. A late redraw of the board is not its answer. */
  async openMore(board) {
    const interaction = this.tap(board, '⋯');
    const answer = await this.answer(interaction);
    return answer.id === board.id
      ? eventually(() => this.discord.messages.get(interaction.followups[0]))
      : answer;
  }

  /** Presses a button behind ⋯, and returns the board that it changed, or else the bot's answer. */
  async more(board, label) {
    return this.answerFromMore(board, this.tap(await this.openMore(board), label));
  }

  /** The message behind ⋯ is deleted once it has changed the board. */
  async answerFromMore(board, interaction) {
    const { type } = await interaction.acknowledged;
    if (!DEFERRALS.includes(type)) return this.answer(interaction);
    const panel = this.discord.messages.find(interaction.source);
    return eventually(() => {
      if (interaction.followups.length > 0) return this.discord.messages.get(interaction.followups[0]);
      const now = this.discord.messages.find(interaction.source);
      if (now && now === panel) throw new Error('The interaction has no answer yet');
      return now ?? this.see(board);
    });
  }

  /** Presses Type moves, and returns a function that submits the form. */
  async openForm(board, label = 'Type moves') {
    const opener = this.tap(await this.openMore(board), label);
    await opener.acknowledged;
    return (text) => this.answerFromMore(board, this.visitor.submit(opener, { moves: [text] }));
  }

  async type(message, text) {
    return (await this.openForm(message))(text);
  }

  /** Presses a button that opens a form, and sends it with some fields changed from how it opened. */
  async fill(message, label, changes = {}) {
    const opener = this.tap(message, label);
    const { type, data } = await opener.acknowledged;
    if (type !== 9) return this.answer(opener);
    const fields = data.components.map(({ component: { custom_id: name, value } }) => [
      name,
      [changes[name] ?? value ?? ''],
    ]);
    return this.answer(this.visitor.submit(opener, Object.fromEntries(fields)));
  }

  /** Waits until a message that the bot keeps editing no longer matches `busy`, and returns it. */
  settled(message, busy = /^Importing|^Finishing|Looking for a solution|^$/) {
    return eventually(() => {
      const now = this.see(message);
      if (busy.test(now.text)) throw new Error(`Still busy: ${now.text}`);
      return now;
    });
  }

  /** Begins an import, and does not wait for its end. */
  upload(name, content, more = {}) {
    return this.slash('import', { file: { name, bytes: Buffer.from(content) }, ...more });
  }

  /** Imports a file, and returns the report. */
  async import(name, content, more) {
    return this.settled(await this.upload(name, content, more));
  }

  /** Runs a command that may be slow, and returns the board that it leads to. */
  async slowly(name, values) {
    const { id } = this.visitor.command(`sokoban ${name}`, values);
    return eventually(
      () =>
        this.visitor.messages().find(({ cause, components }) => cause.id === id && components.length > 0) ??
        Promise.reject(new Error('There is no board yet')),
    );
  }

  /** Waits until a won board shows its replay, and returns it. */
  replayOn(message) {
    return eventually(() => {
      const board = this.see(message);
      if (board.attachments[0]?.filename !== 'replay.gif') throw new Error('There is no replay yet');
      return board;
    });
  }

  /** Presses 💡 once, and waits out a search that is too slow for the first answer. */
  async pressHint(message) {
    const before = this.see(message);
    const answer = await this.press(message, 'Hint');
    if (answer.id !== message.id) return answer;
    return eventually(() => {
      const board = this.see(message);
      if (board === before || isSearching(board)) throw new Error('The search goes on');
      return board;
    });
  }

  /** Presses 💡, and again if that only names the price. */
  async hint(message) {
    const answer = await this.pressHint(message);
    return /^-#.*💡.*★★/m.test(answer.text) ? this.pressHint(answer) : answer;
  }

  /** Takes a hint, and has the bot make its pushes. */
  async followHint(message) {
    return this.pressHint(await this.hint(message));
  }

  async suggest(level, more = {}) {
    return (await this.visitor.suggest('sokoban start', { level, ...more }, 'level').acknowledged).data
      .choices;
  }
}

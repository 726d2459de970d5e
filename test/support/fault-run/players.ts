// Many players who keep playing through every fault, and a record of all that they did and saw.
import { setTimeout as sleep } from 'node:timers/promises';
import { solve } from '../../../src/engine/solve.ts';
import { builtIn, seededRandom } from '../boards.ts';
import { channel, findButton, isPrivate, moves, Player, person, readGrid } from '../bot/player.ts';
import { padded } from '../bot/results.ts';

const LEVELS = [2, 3, 4, 5, 6, 7];
const THINK_MS = 60;

/** The player's square and then the boxes', as an emoji board draws them. */
function readSquares(board) {
  const find = (symbols) =>
    readGrid(board)
      .split('|')
      .flatMap((row, y) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? `${x},${y}` : [])));
  return readGrid(board) ? [...find('@+'), ...find('$*X<^>v').sort()] : undefined;
}

export class Players {
  /** By game id. */
  games = new Map();
  presses = new Map();
  boardsShown = 0;
  isOver = false;

  constructor(discord, { seed, channels, servers }) {
    this.discord = discord;
    this.levels = LEVELS.map((number) => {
      const level = builtIn('campaign', number);
      return { number, level, solution: solve(level, level.start).solution };
    });
    this.guilds = Array.from({ length: servers }, () => channel().guild);
    this.opened = new Map();
    discord.messages.on('change', (message) => this.note(message));
    this.playing = Array.from({ length: channels }, (_, at) =>
      this.playAt(this.guilds[at % servers], seededRandom(seed * 1000 + at)),
    );
  }

  note(message) {
    const press = this.presses.get(message.cause.id);
    if (press && isPrivate(message) && message.text.includes('did not count')) press.wasRefused = true;
    const [, , id, revision] =
      (findButton(message, 'undo') ?? findButton(message, 'Try again'))?.custom_id.split(':') ?? [];
    if (!id) return;
    const { channel: place } = message.cause.place;
    if (!this.games.has(id))
      this.games.set(id, { ...this.opened.get(place.id), guild: place.guild, events: [] });
    this.games.get(id).events.push({
      shown: { revision: Number(revision), moves: moves(message), squares: readSquares(message) },
    });
    this.boardsShown++;
  }

  /** Two friends play one level after another, each in a new channel. */
  async playAt(guild, random) {
    const people = [person(), person()];
    while (!this.isOver) {
      const chosen = this.levels[random(this.levels.length)];
      const place = channel({ guild });
      const friends = people.map((who) => new Player(this.discord, who, place));
      this.opened.set(place.id, chosen);
      const board = await friends[0]
        .start(String(chosen.number), { mode: 'together', board: random(4) ? 'emoji' : 'image' })
        .catch(() => undefined);
      if (board && findButton(board, 'undo'))
        await this.playOut(friends, board, padded(chosen.solution, random(3)).toLowerCase(), random);
      else await sleep(THINK_MS);
    }
  }

  async playOut(friends, first, line, random) {
    const [, , id] = findButton(first, 'undo').custom_id.split(':');
    let stalls = 0;
    for (let board = first; !this.isOver && !board.text.includes('Solved'); board = friends[0].see(first)) {
      const player = friends[random(8) ? 0 : 1];
      const ahead = [...line.slice(moves(board), moves(board) + (random(6) ? 1 : 3))];
      const aside = stalls > 3 || ahead.length === 0 ? 'Restart' : ['undo', 'redo'][random(16)];
      const wanted = aside && !findButton(board, aside)?.disabled ? [aside] : ahead;
      const taps = wanted.map((move) => {
        const interaction = move === 'Restart' ? player.tapRestart(board) : player.tap(board, move);
        const press = { user: player.id, move };
        this.presses.set(interaction.id, press);
        this.games.get(id).events.push({ press });
        return interaction.acknowledged;
      });
      const answers = await Promise.all(taps);
      if (answers.some((answer) => answer?.data?.content?.includes('That game is over'))) return;
      await sleep(random(THINK_MS));
      // A press that was blocked shows that the game has left the line.
      if (player.see(first) !== board) stalls = 0;
      else if (answers[0]?.type === 6) stalls++;
    }
  }

  async stop() {
    this.isOver = true;
    await Promise.all(this.playing);
  }
}

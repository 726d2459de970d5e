import type { PlaygroundSetup } from '../protocol.ts';
import { ActiveBoard } from './active-board.ts';
import { Composer } from './composer.ts';
import { connect, type SendAction } from './connection.ts';
import { byId, notify } from './dom.ts';
import { localised } from './localised.ts';
import { handleKey } from './shortcuts.ts';
import { showSidebar, type ViewSelection } from './sidebar.ts';
import { ChannelView } from './views/channel.ts';
import { showModal } from './views/modal.ts';

let setup: PlaygroundSetup = { players: [], roles: [], channels: [], locales: [], commands: [] };
/** Stored per tab, so that a reload keeps the player and the channel. */
let selected = JSON.parse(sessionStorage.getItem('here') ?? 'null') as ViewSelection | null;

const send = connect((event) => {
  if (event.kind === 'messages') return channel.show(event.messages, setup);
  setup = event.setup;
  switchTo(selected ?? { player: setup.players[0]?.id ?? '', channel: setup.channels[0]?.name ?? '' });
});

/** Sends an action, and shows any error or modal that results. */
const run: SendAction = async (action) => {
  const outcome = await send(action);
  notify(outcome.error);
  if (outcome.modal) showModal(outcome.modal, setup.players, (answers) => send({ kind: 'submit', answers }));
  return outcome;
};

const board = new ActiveBoard();
const composer = new Composer(() => localised(setup, selected?.locale), send, run);
const channel = new ChannelView(
  {
    press(message, customId, values) {
      board.choose(message);
      void run({ kind: 'press', message, customId, values });
    },
    dismiss: (message) => void run({ kind: 'dismiss', message }),
    compose: (line) => composer.compose(line),
  },
  board,
);

function switchTo(to: ViewSelection): void {
  if (to.player !== selected?.player) board.reset();
  selected = to;
  sessionStorage.setItem('here', JSON.stringify(to));
  showSidebar(setup, to, switchTo);
  void run({ kind: 'visit', ...to });
}

byId('begin').onclick = () => void run({ kind: 'command', path: 'sokoban start', values: {} });

document.onkeydown = (event) => handleKey(event, board, composer);

import type { PlaygroundSetup } from '../protocol.ts';
import { Composer } from './composer.ts';
import { type Act, connect } from './connection.ts';
import { byId, notify } from './dom.ts';
import { localised } from './localised.ts';
import { showSidebar, type Whereabouts } from './sidebar.ts';
import { ChannelView } from './views/channel.ts';
import { showModal } from './views/modal.ts';

let setting: PlaygroundSetup = { players: [], roles: [], channels: [], locales: [], commands: [] };
/** Kept for each tab, so that a reload comes back as the same player in the same channel. */
let here = JSON.parse(sessionStorage.getItem('here') ?? 'null') as Whereabouts | null;

const act = connect((event) => {
  if (event.kind === 'messages') return channel.show(event.messages, setting);
  setting = event.setting;
  go(here ?? { player: setting.players[0]?.id ?? '', channel: setting.channels[0]?.name ?? '' });
});

/** Acts, and shows what came of it beyond any message: a problem or a modal. */
const run: Act = async (action) => {
  const outcome = await act(action);
  notify(outcome.error);
  if (outcome.modal) showModal(outcome.modal, setting.players, (answers) => act({ kind: 'submit', answers }));
  return outcome;
};

const channel = new ChannelView({
  press: (message, customId, values) => void run({ kind: 'press', message, customId, values }),
  dismiss: (message) => void run({ kind: 'dismiss', message }),
});
const composer = new Composer(() => localised(setting, here?.locale), act, run);

function go(to: Whereabouts): void {
  here = to;
  sessionStorage.setItem('here', JSON.stringify(to));
  showSidebar(setting, to, go);
  void run({ kind: 'visit', ...to });
}

byId('begin').onclick = () => void run({ kind: 'command', path: 'sokoban start', values: {} });

document.onkeydown = (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const inField = target instanceof Element && target.closest('select, dialog') !== null;
  if (ctrlKey || metaKey || altKey || inField || composer.isBusy) return;
  if (key === '/') composer.focus();
  else if (channel.pressKey(key.length === 1 ? key.toLowerCase() : key)) event.preventDefault();
};

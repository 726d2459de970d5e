import type { PlaygroundSetup } from '../protocol.ts';
import { byId, h } from './dom.ts';

export interface ViewSelection {
  readonly player: string;
  readonly channel: string;
  readonly locale?: string;
}

const ICONS = { text: '#', thread: '└', group: '@', direct: '@' } as const;
const DETAILS: Readonly<Record<string, string>> = {
  group: 'group chat, as a user install',
  direct: 'direct message',
};

export function showSidebar(
  { players, channels, locales }: PlaygroundSetup,
  selected: ViewSelection,
  switchTo: (to: ViewSelection) => void,
): void {
  const entry = (isHere: boolean, to: Partial<ViewSelection>, label: string, detail?: string): HTMLElement =>
    h(
      'button',
      { type: 'button', ariaPressed: String(isHere), onclick: () => switchTo({ ...selected, ...to }) },
      label,
      detail && h('small', {}, detail),
    );

  const listEntries = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('aside button')];
  const focused = listEntries().findIndex((each) => each.matches(':focus'));
  byId('channels').replaceChildren(
    ...channels.map(({ name, kind }) =>
      entry(name === selected.channel, { channel: name }, `${ICONS[kind]} ${name}`, DETAILS[kind]),
    ),
  );
  byId('players').replaceChildren(
    h('legend', {}, 'Playing as'),
    ...players.map(({ id, name, isModerator }) =>
      entry(id === selected.player, { player: id }, name, isModerator ? 'moderator' : undefined),
    ),
  );
  listEntries()[focused]?.focus();

  const language = byId<HTMLSelectElement>('language');
  const languageName = (locale: string): string =>
    new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  language.replaceChildren(
    ...locales.map((locale) => new Option(languageName(locale), locale, false, locale === selected.locale)),
  );
  language.onchange = () => switchTo({ ...selected, locale: language.value });
  const kind = channels.find(({ name }) => name === selected.channel)?.kind ?? 'text';
  byId('channel-name').textContent = `${ICONS[kind]} ${selected.channel}`;
}

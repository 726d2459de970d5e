import type { PlaygroundSetup } from '../protocol.ts';
import { byId, h } from './dom.ts';

export interface Whereabouts {
  readonly player: string;
  readonly channel: string;
  readonly locale?: string;
}

const SIGNS = { text: '#', thread: '└', group: '@', direct: '@' } as const;
const DETAILS: Readonly<Record<string, string>> = {
  group: 'group chat, as a user install',
  direct: 'direct message',
};

export function showSidebar(
  { players, channels, locales }: PlaygroundSetup,
  here: Whereabouts,
  go: (to: Whereabouts) => void,
): void {
  const entry = (isHere: boolean, to: Partial<Whereabouts>, label: string, detail?: string): HTMLElement =>
    h(
      'button',
      { type: 'button', ariaPressed: String(isHere), onclick: () => go({ ...here, ...to }) },
      label,
      detail && h('small', {}, detail),
    );

  byId('channels').replaceChildren(
    ...channels.map(({ name, kind }) =>
      entry(name === here.channel, { channel: name }, `${SIGNS[kind]} ${name}`, DETAILS[kind]),
    ),
  );
  byId('players').replaceChildren(
    h('legend', {}, 'Playing as'),
    ...players.map(({ id, name, isModerator }) =>
      entry(id === here.player, { player: id }, name, isModerator ? 'moderator' : undefined),
    ),
  );
  const language = byId<HTMLSelectElement>('language');
  const nameOf = (locale: string): string =>
    new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  language.replaceChildren(
    ...locales.map((locale) => new Option(nameOf(locale), locale, false, locale === here.locale)),
  );
  language.onchange = () => {
    language.blur();
    go({ ...here, locale: language.value });
  };
  const kind = channels.find(({ name }) => name === here.channel)?.kind ?? 'text';
  byId('channel-name').textContent = `${SIGNS[kind]} ${here.channel}`;
}

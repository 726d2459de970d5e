import { levelOf } from '../../game/stored-levels.ts';
import type { Taste } from '../../game/types.ts';
import type { Request } from '../routing/request.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { type MenuOption, type Message, menu, row } from '../ui/message.ts';
import { LOOK, readPreferences, THEME } from '../ui/options.ts';
import { withPreview } from '../ui/preview.ts';
import type { Text } from '../ui/text.ts';

const SAMPLE = levelOf({ id: 'sample', rows: ['#######', '#@$ .*#', '#######'] });

/** Applies a change, and shows what a board then looks like. */
export async function settingsMessage(
  { sokoban, actor, text, canAttach }: Request,
  change: Taste,
): Promise<Message> {
  const taste = await sokoban.lobby.taste(actor, change);
  const look = taste.look ?? 'image';
  const theme = THEME.values.find((name) => name === taste.theme) ?? 'warehouse';
  const words = text.settings;
  const optionsOf = (values: readonly (keyof Text['choices'])[], chosen: string): MenuOption[] =>
    values.map((value) => ({ value, label: text.choices[value], isChosen: value === chosen }));
  const isForced = look === 'image' && !canAttach;
  const lines = [
    `**${change.look || change.theme ? words.saved : words.title}**`,
    words.chosen(text.choices[look], text.choices[theme]),
    `-# ${words.scope}`,
    ...(isForced ? [`-# ${text.board.cannotAttach}`] : []),
  ];
  const message = {
    content: lines.join('\n'),
    rows: [
      row(menu({ kind: 'set-board' }, text.commands.board, optionsOf(LOOK.values, look))),
      row(menu({ kind: 'set-theme' }, text.commands.theme, optionsOf(THEME.values, theme))),
    ],
    isPrivate: true,
  };
  return withPreview(message, SAMPLE, { look: isForced ? 'emoji' : look, theme }, words.sample);
}

export const settings: Subcommand = {
  name: 'settings',
  options: [LOOK.definition, THEME.definition],
  run: (request, options) => settingsMessage(request, readPreferences(options)),
};

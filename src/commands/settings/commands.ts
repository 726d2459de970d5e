import { parseStoredLevel } from '../../game/levels/stored-levels.ts';
import { loadPreferences, savePreferences } from '../../game/settings/preferences.ts';
import type { Preferences } from '../../model/settings.ts';
import { handleControls, replaceMessage, type Subcommand } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { type MenuOption, menu, row } from '../ui/components.ts';
import { defineControls } from '../ui/control-id.ts';
import { joinLines } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { BOARD_STYLE, readPreferences, THEME } from '../ui/options.ts';
import { withPreview } from '../ui/preview.ts';
import type { Text } from '../ui/text.ts';

export const settingsControls = defineControls({ 'set-board': {}, 'set-theme': {} });

const SAMPLE = parseStoredLevel({ id: 'sample', rows: ['#######', '#@$ .*#', '#######'] });

/** The user's settings, with a sample board. */
function settingsMessage(
  saved: Preferences,
  isChanged: boolean,
  { text, canAttach, canDraw }: Request,
): Message {
  const look = saved.look ?? 'image';
  const theme = THEME.values.find((name) => name === saved.theme) ?? 'warehouse';
  const words = text.settings;
  const menuOptions = (values: readonly (keyof Text['choices'])[], chosen: string): MenuOption[] =>
    values.map((value) => ({ value, label: text.choices[value], isChosen: value === chosen }));
  const message = {
    content: joinLines(
      `**${isChanged ? words.saved : words.title}**`,
      words.chosen(text.choices[look], text.choices[theme]),
      `-# ${words.scope}`,
      look === 'image' && !canDraw && `-# ${canAttach ? text.board.cannotDraw : text.board.cannotAttach}`,
    ),
    rows: [
      row(
        menu(
          settingsControls['set-board'].id({}),
          text.commands.board,
          menuOptions(BOARD_STYLE.values, look),
        ),
      ),
      row(menu(settingsControls['set-theme'].id({}), text.commands.theme, menuOptions(THEME.values, theme))),
    ],
    isPrivate: true,
  };
  return withPreview(message, SAMPLE, { look: canDraw ? look : 'emoji', theme }, words.sample);
}

async function saveSettings(request: Request, change: Preferences): Promise<Message> {
  await savePreferences(request, change);
  return settingsMessage(await loadPreferences(request), Boolean(change.look || change.theme), request);
}

export const settings: Subcommand = {
  name: 'settings',
  options: [BOARD_STYLE, THEME],
  run: (request, options) => saveSettings(request, readPreferences(options)),
};

export const handlers = handleControls(settingsControls, {
  'set-board': (event) =>
    replaceMessage(event, (request) => saveSettings(request, { look: BOARD_STYLE.find(event.value) })),
  'set-theme': (event) =>
    replaceMessage(event, (request) => saveSettings(request, { theme: THEME.find(event.value) })),
});

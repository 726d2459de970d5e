import { loadLevelPage } from '../../game/levels/picker.ts';
import { parseStoredLevel } from '../../game/levels/stored-levels.ts';
import { startDaily, startGame } from '../../game/play/start.ts';
import { loadPreferences } from '../../game/settings/preferences.ts';
import { boardPicture } from '../../render/board-picture.ts';
import { drawPng } from '../../render/raster/png.ts';
import { createScene } from '../../render/scene.ts';
import { getTheme } from '../../render/themes.ts';
import { pickerMessage } from '../levels/picker-message.ts';
import { sendBoard } from '../play/show-board.ts';
import { handleControls, type Subcommand, sendReply } from '../routing/handlers.ts';
import { row } from '../ui/components.ts';
import { joinLines, smallPrint } from '../ui/format.ts';
import { helpControls, levelsButton, startButton, todayButton } from './controls.ts';

/** From the left: the player, a box, a goal, and a box on a goal. */
const LEGEND = parseStoredLevel({ id: 'legend', rows: ['######', '#@$.*#', '######'] });

/** The rules, with a legend in the reader's own style and theme. */
export const help: Subcommand = {
  name: 'help',
  async run(request) {
    const { text, canDraw } = request;
    const words = text.help;
    // Help must also work while Redis does not.
    const saved = await loadPreferences(request).catch(() => undefined);
    const theme = getTheme(saved?.theme);
    const isEmoji = saved?.look === 'emoji' || !canDraw;
    const files = isEmoji
      ? []
      : [
          {
            name: 'legend.png',
            attachment: drawPng(boardPicture({ ...createScene(LEGEND), hasGoalNumbers: true }, theme)),
            description: words.imageLegend,
          },
        ];
    const legend = isEmoji ? words.emojiLegend(theme.emoji) : smallPrint(words.imageLegend);
    const buttons = row(startButton(text.buttons.play), todayButton(text), levelsButton(text));
    return {
      content: joinLines(words.rules, ...words.details, legend),
      files,
      rows: [buttons],
      isPrivate: true,
    };
  },
};

export const handlers = handleControls(helpControls, {
  play: async (event) => sendBoard(event, await startGame(event.request, {})),
  'play-own': async (event) => sendBoard(event, await startGame(event.request, { mode: 'solo' })),
  today: async (event) => sendBoard(event, await startDaily(event.request, undefined, {})),
  browse: async (event) =>
    sendReply(event, pickerMessage(await loadLevelPage(event.request, {}), undefined, event.request)),
});

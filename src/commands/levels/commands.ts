import { DIFFICULTIES, LEVEL_STYLES } from '../../engine/types.ts';
import { type LevelPageRequest, loadLevelPage } from '../../game/levels/picker.ts';
import { suggestPacks } from '../../game/levels/suggestions.ts';
import { startGame, startRandom } from '../../game/play/start.ts';
import type { Mode } from '../../model/settings.ts';
import { boardReply, sendBoard } from '../play/show-board.ts';
import {
  type ComponentEvent,
  handleControls,
  replaceMessage,
  type Subcommand,
  sendReply,
} from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import type { Layout } from '../ui/message.ts';
import {
  BOARD_STYLE,
  choiceOption,
  MODE,
  option,
  packChoices,
  readPreferences,
  THEME,
} from '../ui/options.ts';
import { levelControls, PACK_VALUE } from './controls.ts';
import { pickerMessage } from './picker-message.ts';

const DIFFICULTY = choiceOption('difficulty', DIFFICULTIES);
const STYLE = choiceOption('style', LEVEL_STYLES);

const showPicker = async (request: Request, bookmark: LevelPageRequest): Promise<Layout> =>
  pickerMessage(await loadLevelPage(request, bookmark), bookmark.mode, request);

export const levels: Subcommand = {
  name: 'levels',
  options: [
    option('String', 'pack', 'pack', { autocomplete: true }),
    option('Integer', 'page', 'page', { min_value: 1 }),
    MODE,
  ],
  run: (request, options) =>
    showPicker(request, {
      pack: options.getString('pack') ?? undefined,
      page: options.getInteger('page') ?? undefined,
      mode: MODE.read(options),
    }),
  suggest: async (request, options) =>
    packChoices(await suggestPacks(request, options.getFocused(), MAX_OPTIONS), request.text),
};

export const random: Subcommand = {
  name: 'random',
  options: [
    DIFFICULTY,
    option('String', 'seed', 'seed', { max_length: 100 }),
    BOARD_STYLE,
    MODE,
    THEME,
    STYLE,
  ],
  async run(request, options) {
    const difficulty = DIFFICULTY.read(options) ?? 'medium';
    const seed = options.getString('seed')?.trim() || undefined;
    const wanted = { ...readPreferences(options), mode: MODE.read(options) };
    return boardReply(
      request,
      await startRandom(request, { difficulty, seed, style: STYLE.read(options) }, wanted),
    );
  },
};

async function openLevel(event: ComponentEvent, level: string, mode?: Mode): Promise<void> {
  await sendBoard(event, await startGame(event.request, { level, mode, isExact: true }));
}

const updatePicker = (event: ComponentEvent, bookmark: LevelPageRequest): Promise<void> =>
  replaceMessage(event, (request) => showPicker(request, bookmark));

function goToPlace(event: ComponentEvent, { mode, pack }: LevelPageRequest): Promise<void> {
  const { value } = event;
  if (value.startsWith(PACK_VALUE))
    return updatePicker(event, { mode, pack: value.slice(PACK_VALUE.length) });
  const [page, first] = value.split(':').map((part) => Number.parseInt(part, 10));
  return updatePicker(event, { mode, pack, page: page || 1, first });
}

export const handlers = handleControls(levelControls, {
  open: (event, { level, mode }) => openLevel(event, level, mode),
  'browse-pack': async (event, { pack }) => sendReply(event, await showPicker(event.request, { pack })),
  levels: updatePicker,
  'pick-level': (event, { mode }) => openLevel(event, event.value, mode),
  'pick-place': goToPlace,
  'pick-pack': (event, { mode }) => updatePicker(event, { mode, pack: event.value }),
  'pick-chapter': goToPlace,
});

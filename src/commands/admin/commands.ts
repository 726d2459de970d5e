import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ChannelType,
  type ChatInputCommandInteraction,
} from 'discord.js';
import { packKey } from '../../game/catalogue.ts';
import { suggestZones } from '../../game/time-zones.ts';
import { nameChoices } from '../slash/choices.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { MAX_OPTIONS } from '../ui/message.ts';
import { choiceOption, textOption } from '../ui/options.ts';
import { localizedDescription } from '../ui/text.ts';
import { askToEndGame, askToRemovePack, askToRemoveScores, askToReset } from './actions.ts';
import { overviewMessage } from './overview-message.ts';

const { Boolean: Flag, Channel, Role, User } = ApplicationCommandOptionType;
const WHO = choiceOption('who', ['everyone', 'moderators', 'nobody']);

/** The id alone, since the bot may have no access to what it names. */
const idIn = (options: ChatInputCommandInteraction['options'], name: string): string | undefined =>
  options.get(name)?.value?.toString();

const show: Subcommand = { name: 'show', run: (request) => overviewMessage(request, false) };

const timezone: Subcommand = {
  name: 'timezone',
  options: [textOption('zone', 'zone', { required: true, autocomplete: true, max_length: 100 })],
  async run(request, options) {
    const old = await request.sokoban.admin.setZone(request.actor, options.getString('zone', true));
    const overview = await overviewMessage(request, true);
    return old
      ? { ...overview, content: `${overview.content}\n⚠️ ${request.text.admin.dateTurned(old)}` }
      : overview;
  },
  suggest: async (_, options) => nameChoices(suggestZones(options.getFocused(), MAX_OPTIONS)),
};

const POST_CHANNEL: APIApplicationCommandBasicOption = {
  type: Channel,
  name: 'channel',
  ...localizedDescription('postChannel'),
  channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement, ChannelType.PublicThread],
};

const dailyChannel: Subcommand = {
  name: 'daily-channel',
  options: [POST_CHANNEL, { type: Flag, name: 'off', ...localizedDescription('off') }],
  async run(request, options) {
    const { sokoban, actor, poster, isGuest } = request;
    const isOff = options.getBoolean('off') ?? false;
    const channel = isOff ? undefined : idIn(options, 'channel');
    const isChange = isOff || channel !== undefined;
    if (isChange) await sokoban.admin.setDailyChannel(actor, channel, isGuest ? undefined : poster);
    return overviewMessage(request, isChange);
  },
};

const imports: Subcommand = {
  name: 'imports',
  options: [WHO.definition, { type: Role, name: 'role', ...localizedDescription('role') }],
  async run(request, options) {
    const { sokoban, actor, text } = request;
    const [who, role] = [WHO.read(options), idIn(options, 'role')];
    sokoban.admin.check(actor);
    // Moderators are included with a role, so those two agree.
    if (role && who && who !== 'moderators') return { content: text.admin.whoOrRole, isPrivate: true };
    const importers = role ? { role } : who;
    if (importers) await sokoban.admin.setImporters(actor, importers);
    return overviewMessage(request, importers !== undefined);
  },
};

const endGame: Subcommand = {
  name: 'end-game',
  options: [{ type: Channel, name: 'channel', ...localizedDescription('gameChannel') }],
  run: (request, options) => askToEndGame(request, idIn(options, 'channel') ?? request.actor.channel),
};

const removePack: Subcommand = {
  name: 'remove-pack',
  options: [textOption('pack', 'serverPack', { required: true, autocomplete: true })],
  run: (request, options) => askToRemovePack(request, options.getString('pack', true)),
  async suggest({ sokoban, actor }, options) {
    const packs = actor.isManager ? await sokoban.admin.packs(actor) : [];
    const typed = packKey(options.getFocused());
    return nameChoices(
      packs.map(({ header }) => header.name).filter((name) => packKey(name).includes(typed)),
    );
  },
};

const removeScores: Subcommand = {
  name: 'remove-scores',
  options: [{ type: User, name: 'user', ...localizedDescription('scoresUser'), required: true }],
  run: (request, options) => askToRemoveScores(request, options.getUser('user', true).id),
};

const reset: Subcommand = { name: 'reset-leaderboard', run: askToReset };

export const ADMIN_SUBCOMMANDS: readonly Subcommand[] = [
  show,
  timezone,
  dailyChannel,
  imports,
  endGame,
  removePack,
  removeScores,
  reset,
];

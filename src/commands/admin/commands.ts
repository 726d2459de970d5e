import { ChannelType, type ChatInputCommandInteraction, channelMention, userMention } from 'discord.js';
import { nameOf, packKey } from '../../game/catalogue.ts';
import { suggestZones } from '../../game/time-zones.ts';
import { handleControls, type Subcommand } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { totalsText } from '../scores/score-text.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import { runConfirmed } from '../ui/confirmation.ts';
import { escapeText, joinLines, mention } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { choiceOption, nameChoices, option } from '../ui/options.ts';
import { type AdminAction, adminControls } from './controls.ts';
import { overviewMessage, questionMessage } from './messages.ts';

const WHO = choiceOption('who', ['everyone', 'moderators', 'nobody']);
const POST_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement, ChannelType.PublicThread];

/** Reads only the id, since the bot may have no access to the channel or role. */
const readId = (options: ChatInputCommandInteraction['options'], name: string): string | undefined =>
  options.get(name)?.value?.toString();

const showOverview = async (request: Request, isSaved: boolean): Promise<Message> =>
  overviewMessage(await request.sokoban.admin.overview(request.actor), isSaved, request.text);

export const show: Subcommand = { name: 'show', run: (request) => showOverview(request, false) };

export const timezone: Subcommand = {
  name: 'timezone',
  options: [option('String', 'zone', 'zone', { required: true, autocomplete: true, max_length: 100 })],
  async run(request, options) {
    const oldDay = await request.sokoban.admin.setZone(request.actor, options.getString('zone', true));
    const overview = await showOverview(request, true);
    const warning = oldDay && `⚠️ ${request.text.admin.dateTurned(oldDay)}`;
    return { ...overview, content: joinLines(overview.content, warning) };
  },
  suggest: async (_, options) => nameChoices(suggestZones(options.getFocused(), MAX_OPTIONS)),
};

export const dailyChannel: Subcommand = {
  name: 'daily-channel',
  options: [
    option('Channel', 'channel', 'postChannel', { channel_types: POST_CHANNELS }),
    option('Boolean', 'off', 'off'),
  ],
  async run(request, options) {
    const isOff = options.getBoolean('off') ?? false;
    const channel = isOff ? undefined : readId(options, 'channel');
    const isChange = isOff || channel !== undefined;
    const poster = request.isUserInstall ? undefined : request.poster;
    if (isChange) await request.sokoban.admin.setDailyChannel(request.actor, channel, poster);
    return showOverview(request, isChange);
  },
};

export const imports: Subcommand = {
  name: 'imports',
  options: [WHO, option('Role', 'role', 'role')],
  async run(request, options) {
    const [who, role] = [WHO.read(options), readId(options, 'role')];
    request.sokoban.admin.check(request.actor);
    // A role always includes moderators, so those two do not conflict.
    if (role && who && who !== 'moderators')
      return { content: request.text.admin.whoOrRole, isPrivate: true };
    const importers = role ? { role } : who;
    if (importers) await request.sokoban.admin.setImporters(request.actor, importers);
    return showOverview(request, importers !== undefined);
  },
};

export const endGame: Subcommand = {
  name: 'end-game',
  options: [option('Channel', 'channel', 'gameChannel')],
  async run(request, options) {
    const { actor, text } = request;
    const channel = readId(options, 'channel') ?? actor.channel;
    const { id, record, starter, moves } = await request.sokoban.admin.publicGame(request.actor, channel);
    const level = escapeText(nameOf(record));
    const question = text.admin.askToEnd(level, channelMention(channel), mention(starter, text), moves);
    return questionMessage(question, { kind: 'end-game', channel, game: id }, request);
  },
};

export const removePack: Subcommand = {
  name: 'remove-pack',
  options: [option('String', 'pack', 'serverPack', { required: true, autocomplete: true })],
  async run(request, options) {
    const { header } = await request.sokoban.admin.findPack(request.actor, options.getString('pack', true));
    const question = request.text.packs.askToRemove(escapeText(header.name), header.levels);
    return questionMessage(question, { kind: 'remove-pack', target: header.id }, request);
  },
  async suggest(request, options) {
    const packs = request.actor.isManager ? await request.sokoban.admin.packs(request.actor) : [];
    const typed = packKey(options.getFocused());
    const names = packs.map(({ header }) => header.name);
    return nameChoices(names.filter((name) => packKey(name).includes(typed)));
  },
};

export const removeScores: Subcommand = {
  name: 'remove-scores',
  options: [option('User', 'user', 'scoresUser', { required: true })],
  async run(request, options) {
    const user = options.getUser('user', true).id;
    const totals = totalsText(await request.sokoban.admin.scoresOf(request.actor, user), request.text);
    const question = request.text.admin.askToRemoveScores(userMention(user), totals);
    return questionMessage(question, { kind: 'remove-scores', target: user }, request);
  },
};

export const resetLeaderboard: Subcommand = {
  name: 'reset-leaderboard',
  async run(request) {
    const players = await request.sokoban.admin.rankedPlayers(request.actor);
    return questionMessage(request.text.admin.askToReset(players), { kind: 'reset' }, request);
  },
};

/** Returns what to tell the manager. */
async function runAction(request: Request, action: AdminAction): Promise<string> {
  const { text } = request;
  switch (action.kind) {
    case 'end-game': {
      const record = await request.sokoban.admin.endGame(request.actor, action.channel, action.game);
      return text.admin.ended(escapeText(nameOf(record)), channelMention(action.channel));
    }
    case 'remove-pack': {
      const { name } = await request.sokoban.admin.removePack(request.actor, action.target);
      return text.packs.removed(escapeText(name));
    }
    case 'remove-scores':
      await request.sokoban.admin.removeScores(request.actor, action.target);
      return text.admin.scoresRemoved(userMention(action.target));
    case 'reset':
      await request.sokoban.admin.resetLeaderboard(request.actor);
      return text.admin.wasReset;
  }
}

export const handlers = handleControls(adminControls, {
  admin: (event, { askedAt, action }) =>
    runConfirmed(event, askedAt, async (request) => ({ content: await runAction(request, action) })),
});

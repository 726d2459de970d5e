import { ChannelType, type ChatInputCommandInteraction, channelMention, userMention } from 'discord.js';
import {
  countRankedPlayers,
  endPublicGame,
  findServerPack,
  loadMemberTotals,
  loadPublicGame,
  removeMemberScores,
  resetScores,
} from '../../game/admin/moderation.ts';
import {
  checkManager,
  loadSettingsOverview,
  saveServerSettings,
  setDailyChannel,
  setTimeZone,
} from '../../game/admin/server-settings.ts';
import { suggestZones } from '../../game/daily/time-zones.ts';
import { endEvent, loadEventStatus } from '../../game/events/manage.ts';
import { levelName } from '../../game/levels/catalogue.ts';
import { loadNames } from '../../game/names.ts';
import { loadPackUsage, removePack } from '../../game/packs/manage.ts';
import { normalise } from '../../game/text.ts';
import { checkMayPost, readChannel, readRole } from '../posts/picked.ts';
import { handleControls, type Subcommand } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { listedName } from '../scores/listed-name.ts';
import { totalsText } from '../scores/score-text.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import { runConfirmed } from '../ui/confirmation.ts';
import { escapeText, joinLines } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { choiceOption, MODE, nameChoices, option } from '../ui/options.ts';
import { type AdminAction, adminControls } from './controls.ts';
import { eventStatusText, overviewMessage, questionMessage } from './messages.ts';

const WHO = choiceOption('who', ['everyone', 'moderators', 'nobody']);
const POST_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement, ChannelType.PublicThread];

/** Reads only the id, since the bot may have no access to the channel or role. */
const readId = (options: ChatInputCommandInteraction['options'], name: string): string | undefined =>
  options.get(name)?.value?.toString();

const showOverview = async (request: Request, isSaved: boolean): Promise<Message> =>
  overviewMessage(await loadSettingsOverview(request), await loadEventStatus(request), isSaved, request.text);

export const show: Subcommand = { name: 'show', run: (request) => showOverview(request, false) };

export const timezone: Subcommand = {
  name: 'timezone',
  options: [option('String', 'zone', 'zone', { required: true, autocomplete: true, max_length: 100 })],
  async run(request, options) {
    const oldDay = await setTimeZone(request, options.getString('zone', true), request.posters.daily);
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
    option('Role', 'role', 'pingRole'),
  ],
  async run(request, options) {
    checkManager(request);
    if (options.getBoolean('off')) {
      await saveServerSettings(request, { dailyChannel: null });
      return showOverview(request, true);
    }
    const channel = readChannel(options);
    if (channel) checkMayPost(request, channel);
    const picked = await readRole(request, options);
    if (!channel && !picked) return showOverview(request, false);
    const mayPingAll = (channel?.permissions ?? request.appPermissions).has('MentionEveryone');
    const role = picked && {
      id: picked.id,
      problem: picked.problem,
      canPing: picked.isMentionable || mayPingAll,
    };
    await setDailyChannel(request, { id: channel?.id, role }, request.posters.daily);
    return showOverview(request, true);
  },
};

export const imports: Subcommand = {
  name: 'imports',
  options: [WHO, option('Role', 'role', 'role')],
  async run(request, options) {
    const [who, role] = [WHO.read(options), readId(options, 'role')];
    checkManager(request);
    // A role always includes moderators, so those two do not conflict.
    if (role && who && who !== 'moderators')
      return { content: request.text.admin.whoOrRole, isPrivate: true };
    const importers = role ? { role } : who;
    if (importers) await saveServerSettings(request, { importers });
    return showOverview(request, importers !== undefined);
  },
};

export const defaultMode: Subcommand = {
  name: 'default-mode',
  options: [MODE],
  async run(request, options) {
    const mode = MODE.read(options);
    if (mode) await saveServerSettings(request, { defaultMode: mode });
    return showOverview(request, mode !== undefined);
  },
};

export const endGame: Subcommand = {
  name: 'end-game',
  options: [option('Channel', 'channel', 'gameChannel')],
  async run(request, options) {
    const { actor, text } = request;
    const channel = readId(options, 'channel') ?? actor.channel;
    const { id, setup, state } = await loadPublicGame(request, channel);
    const level = escapeText(levelName(setup.level));
    const starter = listedName(setup.starter, await loadNames(request, [setup.starter]), text);
    const question = text.admin.askToEnd(level, channelMention(channel), starter, state.play.moves);
    return questionMessage(question, { kind: 'end-game', channel, game: id }, request);
  },
};

export const removeServerPack: Subcommand = {
  name: 'remove-pack',
  options: [option('String', 'pack', 'serverPack', { required: true, autocomplete: true })],
  async run(request, options) {
    const header = await findServerPack(request, options.getString('pack', true));
    const question = request.text.packs.askToRemove(escapeText(header.name), header.levels);
    return questionMessage(question, { kind: 'remove-pack', target: header.id }, request);
  },
  async suggest(request, options) {
    const packs = request.actor.isManager ? (await loadPackUsage(request)).packs : [];
    const typed = normalise(options.getFocused());
    const names = packs.map(({ header }) => header.name);
    return nameChoices(names.filter((name) => normalise(name).includes(typed)));
  },
};

export const removeScores: Subcommand = {
  name: 'remove-scores',
  options: [option('User', 'user', 'scoresUser', { required: true })],
  async run(request, options) {
    const user = options.getUser('user', true).id;
    const totals = totalsText(await loadMemberTotals(request, user), request.text);
    const question = request.text.admin.askToRemoveScores(userMention(user), totals);
    return questionMessage(question, { kind: 'remove-scores', target: user }, request);
  },
};

export const resetLeaderboard: Subcommand = {
  name: 'reset-leaderboard',
  async run(request) {
    const players = await countRankedPlayers(request);
    return questionMessage(request.text.admin.askToReset(players), { kind: 'reset' }, request);
  },
};

/** Returns what to tell the manager. */
async function runAction(request: Request, action: AdminAction): Promise<string> {
  const { text } = request;
  switch (action.kind) {
    case 'end-game': {
      const record = await endPublicGame(request, action.channel, action.game);
      return text.admin.ended(escapeText(levelName(record)), channelMention(action.channel));
    }
    case 'remove-pack': {
      checkManager(request);
      const { name } = await removePack(request, action.target);
      return text.packs.removed(escapeText(name));
    }
    case 'remove-scores':
      await removeMemberScores(request, action.target);
      return text.admin.scoresRemoved(userMention(action.target));
    case 'end-event': {
      await endEvent(request, action.target, request.posters);
      const status = await loadEventStatus(request);
      return joinLines(text.events.wasEnded, status && eventStatusText(status, text));
    }
    case 'reset':
      await resetScores(request);
      return text.admin.wasReset;
  }
}

export const handlers = handleControls(adminControls, {
  admin: (event, { askedAt, action }) =>
    runConfirmed(event, askedAt, async (request) => ({ content: await runAction(request, action) })),
});

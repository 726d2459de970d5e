import { checkManager } from '../../game/admin/server-settings.ts';
import {
  loadEventStatus,
  loadEventToEnd,
  MAX_DAYS,
  MAX_EVENT_NAME,
  startEvent,
} from '../../game/events/manage.ts';
import { loadStandings, playEvent } from '../../game/events/play.ts';
import { suggestPacks } from '../../game/levels/suggestions.ts';
import { refreshName } from '../../game/names.ts';
import { eventStatusText, questionMessage } from '../admin/messages.ts';
import { sendBoard } from '../play/show-board.ts';
import { checkMayPost, readRole } from '../posts/picked.ts';
import { type ControlHandler, handleControls, type Subcommand } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { ANYONE } from '../scores/controls.ts';
import { showPage } from '../scores/show-page.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import { joinLines, timeFromNow } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { option, packChoices } from '../ui/options.ts';
import { eventControls } from './controls.ts';
import { standingsMessage } from './messages.ts';

/** `wanted` is the event that a button was posted for. */
async function showStandings(request: Request, page: number, wanted?: string): Promise<Message> {
  await refreshName(request);
  const standings = await loadStandings(request, page);
  const message = standingsMessage(standings, request);
  const isReplaced = wanted !== undefined && wanted !== standings.event.id;
  return isReplaced
    ? { ...message, content: joinLines(request.text.events.replaced, message.content) }
    : message;
}

const showPosted: ControlHandler<{ event: string }> = (event, { event: id }) =>
  showPage(event, ANYONE, (request) => showStandings(request, 1, id));

export const event: Subcommand = { name: 'event', run: (request) => showStandings(request, 1) };

export const eventStart: Subcommand = {
  name: 'event-start',
  options: [
    option('String', 'pack', 'eventPack', { required: true, autocomplete: true }),
    option('Integer', 'days', 'eventDays', { required: true, min_value: 1, max_value: MAX_DAYS }),
    option('String', 'name', 'eventName', { max_length: MAX_EVENT_NAME }),
    option('String', 'levels', 'eventLevels', { max_length: 50 }),
    option('Role', 'role', 'eventRole'),
  ],
  async run(request, options) {
    const { actor, appPermissions, posters, text } = request;
    checkManager(request);
    checkMayPost(request, { id: actor.channel, permissions: appPermissions });
    const wanted = {
      pack: options.getString('pack', true),
      days: options.getInteger('days', true),
      name: options.getString('name') ?? undefined,
      levels: options.getString('levels')?.trim() || undefined,
      role: await readRole(request, options),
    };
    await startEvent(request, wanted, posters);
    const status = await loadEventStatus(request);
    return {
      content: joinLines(
        `**${text.events.started}**`,
        status && eventStatusText(status, text),
        `-# ${text.events.restricts}`,
      ),
      isPrivate: true,
    };
  },
  suggest: async (request, options) =>
    packChoices(await suggestPacks(request, options.getFocused(), MAX_OPTIONS), request.text),
};

export const eventEnd: Subcommand = {
  name: 'event-end',
  async run(request) {
    const { id, endsAt } = await loadEventToEnd(request);
    return questionMessage(
      request.text.events.askToEnd(timeFromNow(endsAt)),
      { kind: 'end-event', target: id },
      request,
    );
  },
};

export const handlers = handleControls(eventControls, {
  'event-play': async (event, { event: id }) => sendBoard(event, await playEvent(event.request, id)),
  'event-ranks': (event, { page, viewer }) =>
    showPage(event, viewer, (request) => showStandings(request, page)),
  'event-standings': showPosted,
  'event-results': showPosted,
});

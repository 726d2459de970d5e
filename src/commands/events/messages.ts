// An event's announcement, its standings and its podium.

import { roleMention } from 'discord.js';
import type { Standings } from '../../game/events/play.ts';
import type { Podium } from '../../game/events/podium.ts';
import type { EventPost } from '../../game/events/posts.ts';
import { levelName } from '../../game/levels/catalogue.ts';
import type { Names } from '../../game/names.ts';
import type { EventTotals, ServerEvent, StoredEvent } from '../../model/events.ts';
import type { RankingPage } from '../../model/scores.ts';
import type { BuiltPost } from '../posts/poster.ts';
import type { Request } from '../routing/request.ts';
import { listedName } from '../scores/listed-name.ts';
import { rankingLines } from '../scores/score-text.ts';
import { button, buttonRow, pageButtons, row } from '../ui/components.ts';
import type { ControlId } from '../ui/control-id.ts';
import { escapeText, joinLines, joinParts, smallPrint, timeFromNow } from '../ui/format.ts';
import { pictureBlock, textBlock } from '../ui/layout.ts';
import type { Message } from '../ui/message.ts';
import { getText, type Text } from '../ui/text.ts';
import { eventControls, playEventButton } from './controls.ts';

/** The name, and under it the levels and the number of entrants. */
function headingText(
  { name, range, levels }: ServerEvent,
  packName: string | undefined,
  entrants: number,
  { events }: Text,
): string {
  const pack = packName && (name || range) && escapeText([packName, range].filter(Boolean).join(' '));
  return joinLines(
    `### 🏆 ${escapeText(name ?? packName ?? events.unnamed)}`,
    `-# ${joinParts(pack, events.levels(levels), entrants > 0 && events.entrants(entrants))}`,
  );
}

const standingLines = (
  page: RankingPage<EventTotals>,
  event: ServerEvent,
  names: Names,
  text: Text,
): string[] =>
  rankingLines(
    page,
    ({ levels, moves }) => joinParts(`${levels}/${event.levels}`, text.counted.moves(moves)),
    names,
    text,
  );

export function standingsMessage(
  { event, packName, isRunning, page, names }: Standings,
  { actor, text }: Request,
): Message {
  const words = text.events;
  const when = timeFromNow(event.endsAt);
  const pageId = (to: number): ControlId => eventControls['event-ranks'].id({ page: to, viewer: actor.user });
  return {
    content: joinLines(
      headingText(event, packName, page.players, text),
      ...standingLines(page, event, names, text),
      page.players === 0 && (isRunning ? words.empty : words.nobody),
      smallPrint(
        joinParts(
          page.pages > 1 && text.leaderboard.page(page.page, page.pages),
          isRunning ? text.daily.ends(when) : words.ended(when),
        ),
      ),
    ),
    rows: [
      ...pageButtons(page.page, page.pages, pageId, text),
      ...buttonRow(isRunning && playEventButton(event.id, text)),
    ],
  };
}

/** Once the event has ended, it shrinks to say so. */
function buildAnnouncement({ event, pack }: EventPost, text: Text): BuiltPost {
  const words = text.events;
  const when = timeFromNow(event.endsAt);
  const details = event.isClosed
    ? [smallPrint(words.ended(when))]
    : [
        words.rules,
        event.role && words.prize(roleMention(event.role)),
        smallPrint(`${words.fairPlay} ${text.daily.ends(when)}`),
      ];
  const standings = button(eventControls['event-standings'].id({ event: event.id }), {
    label: words.standings,
  });
  const content = joinLines(headingText(event, pack.name, 0, text), ...details);
  const rows = buttonRow(!event.isClosed && playEventButton(event.id, text), standings);
  return { message: { content, rows }, marker: standings.custom_id };
}

function podiumText(event: StoredEvent, { top, names }: Podium, text: Text): string {
  const words = text.events;
  const [winner] = top.rows;
  if (!winner) return words.nobody;
  const name = listedName(winner.user, names, text);
  return joinLines(
    `**${words.won(name)}**`,
    ...standingLines(top, event, names, text),
    event.role && event.roleResult === 'given' && words.gets(name, roleMention(event.role)),
  );
}

/** Each replay has a gallery of its own, since Discord crops pictures that share one. */
function buildPodium({ event, pack }: EventPost, podium: Podium, canDraw: boolean, text: Text): BuiltPost {
  const bests = podium.replays.map(({ gif, record, lurd, user }) => {
    const caption = joinParts(
      text.events.best(record.number),
      text.counted.moves(lurd.length),
      listedName(user, podium.names, text),
    );
    const description = text.alt.replay(levelName(record), lurd.length);
    const files =
      gif && canDraw ? [{ name: `replay-${record.number}.gif`, attachment: gif, description }] : [];
    return { blocks: [textBlock(`-# ${caption}`), ...files.map(pictureBlock)], files };
  });
  const results = button(eventControls['event-results'].id({ event: event.id }), {
    label: text.events.standings,
  });
  const top = joinLines(
    headingText(event, pack.name, podium.top.players, text),
    podiumText(event, podium, text),
  );
  const blocks = [textBlock(top), ...bests.flatMap((best) => best.blocks), row(results)];
  return { message: { blocks, files: bests.flatMap(({ files }) => files) }, marker: results.custom_id };
}

export function buildEventPost(post: EventPost, canDraw: boolean): BuiltPost {
  const text = getText(post.event.channel.locale);
  return post.podium ? buildPodium(post, post.podium, canDraw, text) : buildAnnouncement(post, text);
}

import { ButtonStyle } from 'discord.js';
import { ANYONE } from '../scores/controls.ts';
import { type Button, button } from '../ui/components.ts';
import { defineControls, FIELD } from '../ui/control-id.ts';
import type { Text } from '../ui/text.ts';

export const eventControls = defineControls({
  'event-play': { event: FIELD.id },
  /** A page of the standings of the running or last event. */
  'event-ranks': { page: FIELD.page, viewer: FIELD.user },
  /** Standings, under an announcement and under a podium. The two differ, so that each post can be found again. */
  'event-standings': { event: FIELD.id },
  'event-results': { event: FIELD.id },
});

export const playEventButton = (event: string, { buttons }: Text): Button =>
  button(eventControls['event-play'].id({ event }), { label: buttons.play, style: ButtonStyle.Primary });

export const standingsButton = ({ events }: Text): Button =>
  button(eventControls['event-ranks'].id({ page: 1, viewer: ANYONE }), { label: events.standings });

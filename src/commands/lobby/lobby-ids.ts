// The ids of the controls that lead to results, settings and administration. See control-ids.ts.
import { readDay } from '../../game/calendar.ts';
import type { View } from '../../game/leaderboards.ts';
import type { Day } from '../../game/types.ts';

/** What a manager confirms. */
export type Deed =
  | { readonly does: 'end-game'; readonly channel: string; readonly game: string }
  | { readonly does: 'remove-pack' | 'remove-scores'; readonly target: string }
  | { readonly does: 'reset' };

export type LobbyId =
  /** A page of a leaderboard, and the first page of another view. */
  | { readonly kind: 'ranks'; readonly page: number; readonly viewer: string; readonly view: View }
  | { readonly kind: 'view'; readonly viewer: string; readonly view: View }
  | { readonly kind: 'share' | 'solution'; readonly day: Day }
  | { readonly kind: 'beat'; readonly challenge: string }
  | { readonly kind: 'set-board' | 'set-theme' | 'cancel' }
  /** Confirmations, each with the time of its question. */
  | { readonly kind: 'forget'; readonly askedAt: number }
  | { readonly kind: 'admin'; readonly askedAt: number; readonly deed: Deed };

/** As a `viewer`, it gives everyone who presses a private copy. */
export const ANYONE = '0';

const ID = /^[\w-]{1,32}$/;
const NUMBER = /^\d{1,32}$/;

function viewText(view: View): string {
  if (view.kind === 'level') return `level-${view.level}`;
  return (view.kind === 'daily' && view.day) || view.kind;
}

function viewIn(text: string): View | undefined {
  if (text === 'all' || text === 'week' || text === 'daily') return { kind: text };
  if (readDay(text) === text) return { kind: 'daily', day: text };
  return text.startsWith('level-') ? { kind: 'level', level: text.slice('level-'.length) } : undefined;
}

function partsOf(id: LobbyId): (string | number)[] {
  switch (id.kind) {
    case 'ranks':
      return [id.page, id.viewer, ...(id.view.kind === 'all' ? [] : [viewText(id.view)])];
    case 'view':
      return [id.viewer, viewText(id.view)];
    case 'share':
    case 'solution':
      return [id.day];
    case 'beat':
      return [id.challenge];
    case 'forget':
      return [id.askedAt];
    case 'admin': {
      const { deed } = id;
      return [
        id.askedAt,
        deed.does,
        ...('target' in deed ? [deed.target] : 'game' in deed ? [deed.channel, deed.game] : []),
      ];
    }
    default:
      return [];
  }
}

export const makeLobbyId = (id: LobbyId): string => ['sokoban', id.kind, ...partsOf(id)].join(':');

function deedIn([does, first, second]: readonly string[]): Deed | undefined {
  if (does === 'end-game' && first && second) return { does, channel: first, game: second };
  if ((does === 'remove-pack' || does === 'remove-scores') && first) return { does, target: first };
  return does === 'reset' ? { does } : undefined;
}

export function parseLobbyId(text: string): LobbyId | undefined {
  const [owner, kind, ...parts] = text.split(':');
  if (owner !== 'sokoban' || !parts.every((part) => ID.test(part))) return undefined;
  const [first = '', second = '', third = 'all'] = parts;
  switch (kind) {
    case 'ranks': {
      const view = /^\d{1,9}$/.test(first) && NUMBER.test(second) ? viewIn(third) : undefined;
      return view && { kind, page: Number(first), viewer: second, view };
    }
    case 'view': {
      const view = NUMBER.test(first) ? viewIn(second) : undefined;
      return view && { kind, viewer: first, view };
    }
    case 'share':
    case 'solution':
      return readDay(first) === first ? { kind, day: first } : undefined;
    case 'beat':
      return first ? { kind, challenge: first } : undefined;
    case 'admin': {
      const deed = NUMBER.test(first) ? deedIn(parts.slice(1)) : undefined;
      return deed && { kind, askedAt: Number(first), deed };
    }
    case 'forget':
      return NUMBER.test(first) ? { kind, askedAt: Number(first) } : undefined;
    case 'set-board':
    case 'set-theme':
    case 'cancel':
      return { kind };
    default:
      return undefined;
  }
}

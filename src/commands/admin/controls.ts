import { defineControls, FIELD, type IdField } from '../ui/control-id.ts';

/** A destructive action, which a manager confirms with a button. */
export type AdminAction =
  | { readonly kind: 'end-game'; readonly channel: string; readonly game: string }
  | { readonly kind: 'remove-pack' | 'remove-scores' | 'end-event'; readonly target: string }
  | { readonly kind: 'reset' };

const action: IdField<AdminAction> = {
  pattern: /end-game(?::[\w-]{1,32}){2}|(?:remove-pack|remove-scores|end-event):[\w-]{1,32}|reset/,
  parse(text) {
    const [kind, first, second] = text.split(':') as [AdminAction['kind'], string, string];
    if (kind === 'end-game') return { kind, channel: first, game: second };
    return kind === 'reset' ? { kind } : { kind, target: first };
  },
  format(action) {
    if (action.kind === 'end-game') return `${action.kind}:${action.channel}:${action.game}`;
    return action.kind === 'reset' ? action.kind : `${action.kind}:${action.target}`;
  },
};

export const adminControls = defineControls({ admin: { askedAt: FIELD.time, action } });

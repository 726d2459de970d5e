import type { DailyChannel } from './daily.ts';

export type BoardStyle = 'image' | 'emoji';

export type Mode = 'together' | 'solo' | 'private';

export interface Preferences {
  readonly look?: BoardStyle;
  readonly theme?: string;
  /** Whether a large board's picture shows only the part around the player. */
  readonly isZoomed?: boolean;
}

/** Who may add levels to a server. Its moderators always may, unless it is `nobody`. */
export type Importers = 'everyone' | 'moderators' | 'nobody' | { readonly role: string };

export interface ServerSettings {
  readonly zone: string;
  readonly importers: Importers;
  /** The mode of a game that is started without one. */
  readonly defaultMode: Mode;
  readonly dailyChannel: DailyChannel | null;
}

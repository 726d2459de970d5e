import type { DailyChannel } from './daily.ts';

export type BoardStyle = 'image' | 'emoji';

export interface Preferences {
  readonly look?: BoardStyle;
  readonly theme?: string;
}

/** Who may add levels to a server. Its moderators always may, unless it is `nobody`. */
export type Importers = 'everyone' | 'moderators' | 'nobody' | { readonly role: string };

export interface ServerSettings {
  readonly zone: string;
  readonly importers: Importers;
  readonly dailyChannel: DailyChannel | null;
}

/** `refused` is by the rules of play, `limited` for the user's rate, and `shed` for the bot's load. */
export type Outcome = 'done' | 'refused' | 'limited' | 'shed' | 'expired' | 'failed';

export type Kind = 'command' | 'control' | 'suggestion';

/** What a fault is logged with. It names no user. */
export type FaultDetails = Readonly<Record<string, string | undefined>>;

/** Is told what the bot does, for its log and its metrics. */
export interface Observer {
  /** Discord has answered an acknowledgement, this long after the interaction arrived. */
  acknowledged(seconds: number): void;
  ended(kind: Kind, outcome: Outcome): void;
  discordAnswered(status: number): void;
  shardChanged(shard: number, isUp: boolean): void;
}

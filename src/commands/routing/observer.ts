/** `refused` is by the rules of play, `limited` for the user's rate, and `shed` for the bot's load. */
export type InteractionOutcome = 'done' | 'refused' | 'limited' | 'shed' | 'expired' | 'failed';

export type InteractionKind = 'command' | 'control' | 'suggestion';

/** What a fault is logged with. It names no user. */
export type ErrorDetails = Readonly<Record<string, string | undefined>>;

/** Is told what the bot does, for its log and its metrics. */
export interface Observer {
  /** Discord has answered an acknowledgement, this long after the interaction arrived. */
  acknowledged(seconds: number): void;
  ended(kind: InteractionKind, outcome: InteractionOutcome): void;
  discordAnswered(status: number): void;
  shardChanged(shard: number, isUp: boolean): void;
}

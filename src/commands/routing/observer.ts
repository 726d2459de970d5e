/** `refused`: by the rules of the game. `limited`: the user was too fast. `shed`: the bot was overloaded. */
export type InteractionOutcome = 'done' | 'refused' | 'limited' | 'shed' | 'expired' | 'failed';

export type InteractionKind = 'command' | 'control' | 'suggestion';

/** The fields that are logged with an error. They never identify a user. */
export type ErrorDetails = Readonly<Record<string, string | undefined>>;

/** Receives events for the log and the metrics. */
export interface Observer {
  /** Discord has accepted an acknowledgement, this long after the interaction arrived. */
  acknowledged(seconds: number): void;
  ended(kind: InteractionKind, outcome: InteractionOutcome): void;
  discordAnswered(status: number): void;
  shardChanged(shard: number, isUp: boolean): void;
}

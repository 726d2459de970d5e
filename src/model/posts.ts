/** Where the bot posts by itself. */
export interface PostChannel {
  readonly id: string;
  /** The language of the posts. */
  readonly locale: string;
}

/** Why a post has not gone out. After `no-answer`, it may exist all the same. */
export type PostProblem = 'no-channel' | 'no-permission' | 'refused' | 'no-answer';

/** A message that the bot has posted. */
export interface PostedMessage {
  readonly id: string;
  readonly hasFiles: boolean;
}

/** A post that is made once, and how far it has come. */
export interface PostRecord {
  readonly channel: string;
  readonly firstTriedAt: number;
  /** When a try began whose outcome is not known. */
  readonly claimedAt?: number;
  /** Whether a try may have reached Discord. */
  readonly mayExist?: boolean;
  readonly problem?: PostProblem;
  readonly isPosted?: true;
  /** Absent on a post from before format 6, and once it can no longer be edited. */
  readonly message?: PostedMessage;
  readonly editedAt?: number;
}

/** Why the bot cannot hand out a role. `managed` is Discord's word for one that nobody can. */
export type RoleProblem = 'no-permission' | 'too-high' | 'managed' | 'has-powers' | 'gone';

/** A role that a manager has picked. */
export interface PickedRole {
  readonly id: string;
  readonly problem?: RoleProblem;
}

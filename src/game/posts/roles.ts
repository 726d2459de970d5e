import type { RoleProblem } from '../../model/posts.ts';

/** Each method returns why Discord will not do it, if it will not, and rejects if the outcome is unknown. */
export interface Roles {
  /** Whether the bot could hand out the role. */
  check(server: string, role: string): Promise<RoleProblem | undefined>;
  /** These two are safe to repeat. For someone who has left the server they do nothing. */
  give(server: string, role: string, user: string): Promise<RoleProblem | undefined>;
  take(server: string, role: string, user: string): Promise<RoleProblem | undefined>;
}

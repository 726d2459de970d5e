import type { Review } from '../../model/review.ts';
import { PLACE_KEYS } from '../key-table.ts';
import type { Origin } from '../origin.ts';
import type { Database } from '../redis/database.ts';

type Owner = Pick<Origin, 'scope' | 'user'>;

export class ReviewStore {
  constructor(private readonly db: Database) {}

  load({ scope, user }: Owner): Promise<Review | undefined> {
    return this.db.loadJson(this.db.keys.review(scope, user));
  }

  async save({ scope, user }: Owner, review: Review): Promise<void> {
    await this.db.write(
      'SET',
      this.db.keys.review(scope, user),
      JSON.stringify(review),
      'EX',
      PLACE_KEYS.review.ttl,
    );
  }
}

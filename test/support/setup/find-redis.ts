import { findRedisProgram } from '../../../src/store/redis/private-server/program.ts';

/** A global setup: downloads Redis once if it is missing, so that the test files do not all try at once. */
export default async function setup() {
  await findRedisProgram(console.log);
}

// The game layer on a real Redis, without Discord, for tests that must control the order of its steps.
import { afterAll, beforeAll } from 'vitest';
import { createContext } from '../../../src/game/context.ts';
import { loadCatalogue } from '../../../src/game/levels/pack-files.ts';
import { createServices } from '../../../src/game/services.ts';
import { snowflake } from '../../../src/playground/stand-in/world.ts';
import { createKeys } from '../../../src/store/keys.ts';
import { Connection } from '../../../src/store/redis/connection.ts';
import { Database } from '../../../src/store/redis/database.ts';
import { PrivateServer } from '../../../src/store/redis/private-server/private-server.ts';
import { createStore } from '../../../src/store/store.ts';
import { Pool } from '../../../src/workers/pool.ts';
import { scratch } from '../scratch.ts';
import { GIVE_UP_MS } from './player.ts';
import { rethrow } from './world.ts';

export function useGameLayer() {
  const connections = [];
  let server;
  beforeAll(async () => {
    server = await PrivateServer.start(scratch(), () => {});
  });
  afterAll(async () => {
    for (const connection of connections) connection.close();
    await server.stop();
  });

  /** What one process of the bot has. Errors that it would log are collected in `errors`. */
  return async function startProcess({ prefix = 'sokoban', levelPaths = [] } = {}) {
    const listener = { changed: rethrow, damaged: rethrow };
    const connection = await Connection.open({ socket: server.socket }, createKeys(prefix), listener);
    connections.push(connection);
    const errors = [];
    const services = createServices({
      store: createStore(new Database(connection, GIVE_UP_MS)),
      catalogue: loadCatalogue(levelPaths, rethrow),
      pool: new Pool(),
      config: { parSeconds: 0, randomStock: 0, serverLevels: 100, importSeconds: 0, packCacheBytes: 2 ** 20 },
      warn: rethrow,
      onErased() {},
      onError: (error) => errors.push(error),
    });
    /** A new request by a user in a place. */
    const as = (user, place) =>
      createContext(services, {
        user,
        name: 'player',
        request: snowflake(),
        at: Date.now(),
        canShow: () => true,
        ...place,
      });
    return { ...services, connection, redis: connection.client, errors, as };
  };
}

export const newPlace = () => ({ server: snowflake(), channel: snowflake() });

/** A press on the board that shows this view. */
export const pressOn = (view) => ({ game: view.id, revision: view.revision, messageId: '1' });

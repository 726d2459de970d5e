// One process of a sharded bot, controlled by messages from the test that forked it.
import { readFileSync } from 'node:fs';
import { Cleanup } from '../../../src/cli/server/cleanup.ts';
import { startService } from '../../../src/cli/server/service.ts';
import { untilIdle } from './idle.ts';

const cleanup = new Cleanup();
const warn = (warning) => process.send({ warning });
let service;

const METHODS = {
  async start({ skewFile, ...options }) {
    const now = () => Date.now() + Number(readFileSync(skewFile, 'utf8'));
    service = await startService(
      { ...options, now },
      { info: (info) => process.send({ info }), warn },
      cleanup,
    );
    return service.links;
  },
  catchUp: () => service.scheduler.catchUp(),
  handled: (id) => service.handled(id),
  idle: () => untilIdle(service),
  status: () => service.status(),
  stop: () => cleanup.run((error) => warn(error.stack)),
};

process.on('message', ({ id, method, argument }) =>
  Promise.resolve(METHODS[method](argument)).then(
    (result) => process.send({ id, result }),
    (error) => process.send({ id, error }),
  ),
);
process.on('disconnect', () => process.exit());

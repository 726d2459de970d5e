import { expect, test } from 'vitest';
import { readCollection } from '../../src/engine/collection.ts';
import { PAST_LIMITS } from '../support/hostile.ts';

test.each(Object.keys(PAST_LIMITS))('%s is refused by name', (name) => {
  const { code, make } = PAST_LIMITS[name];
  const file = readCollection(Buffer.from(make()));
  expect((file.ok ? file.value[0].level : file).fault).toMatchObject({
    code,
    message: expect.stringMatching(/limit|XML/),
  });
});

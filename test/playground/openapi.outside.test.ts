import { expect, test } from 'vitest';
import { audit } from '../support/bot/audit.ts';
import { findOpenApiError } from '../support/bot/openapi.ts';
import { button, row, times, useRawApi } from '../support/bot/raw-api.ts';

const api = useRawApi();

test("the audit holds each request to Discord's API description", async () => {
  const { faults } = audit(api.discord);
  const reply = (count) =>
    api.callback(api.command(), { type: 4, data: { components: [row(...times(count, button))] } });
  await reply(5);
  expect(faults).toEqual([]);
  await reply(6);
  expect(faults).toContainEqual(expect.stringMatching(/^invalid by openapi.json: .*more than 5 items/));
});

test('a route that Discord does not have is a fault', () => {
  expect(findOpenApiError({ method: 'GET', path: '/made/up' })).toBe('the API has no GET /made/up');
});

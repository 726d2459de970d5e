import { afterAll, beforeAll } from 'vitest';
import { StandIn } from '../../../src/playground/stand-in/stand-in.ts';
import { APPLICATION } from '../../../src/playground/stand-in/world.ts';
import { Player } from './player.ts';

export const button = (custom_id = 'b', more = {}) => ({
  type: 2,
  style: 1,
  label: 'Press',
  custom_id,
  ...more,
});
export const row = (...components) => ({ type: 1, components });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));

/** A stand-in with no bot on it, and helpers to send it requests that no library would. */
export function useRawApi() {
  const api = {
    /** Moves the stand-in's clock, which otherwise stands still. */
    skew: 0,
    /** Returns the JSON error code, or 'ok'. */
    async send(method, path, json, { files, token } = {}) {
      const form = new FormData();
      form.set('payload_json', JSON.stringify(json));
      for (const [index, [name, size = 1]] of (files ?? []).entries())
        form.set(`files[${index}]`, new Blob([new Uint8Array(size)]), name);
      const response = await fetch(`${api.discord.apiUrl}/v10${path}`, {
        method,
        body: files ? form : JSON.stringify(json),
        headers: {
          ...(!files && { 'content-type': 'application/json' }),
          ...(token && { authorization: `Bot ${token}` }),
        },
      });
      const text = await response.text();
      return response.ok ? 'ok' : JSON.parse(text).code || response.status;
    },
    register: (commands, token = api.discord.token) =>
      api.send('PUT', `/applications/${APPLICATION}/commands`, commands, { token }),
    callback: ({ id, token }, body, files) =>
      api.send('POST', `/interactions/${id}/${token}/callback`, body, { files }),
    edit: ({ token }, body, files) =>
      api.send('PATCH', `/webhooks/${APPLICATION}/${token}/messages/%40original`, body, { files }),
    followUp: ({ token }, body) => api.send('POST', `/webhooks/${APPLICATION}/${token}`, body),
    player: (where) => new Player(api.discord, undefined, where),
    command: (player = api.player()) => player.visitor.command('try'),
  };
  beforeAll(async () => {
    const startedAt = Date.now();
    api.discord = await StandIn.start({ now: () => startedAt + api.skew });
    await api.register([
      {
        name: 'try',
        description: 'Try',
        options: [{ type: 3, name: 'text', description: 'Text', autocomplete: true }],
      },
    ]);
  });
  afterAll(() => api.discord.close());
  return api;
}

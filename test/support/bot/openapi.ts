import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { sharedPath } from '../shared.ts';

let ajv;
let spec;

/** The docs want `default_member_permissions` as a string, and they win over the description. */
const normalised = (command) => ({
  ...command,
  default_member_permissions:
    command.default_member_permissions && Number(command.default_member_permissions),
});

/** What is wrong with a request by Discord's own API description, if anything. */
export function findOpenApiError({ method, path, body }) {
  if (!ajv) {
    spec = JSON.parse(readFileSync(sharedPath('discord/openapi.json'), 'utf8'));
    ajv = addFormats(
      new Ajv({ strict: false, formats: { snowflake: true, nonce: true }, code: { optimize: false } }),
    );
    ajv.addSchema(spec, 'discord');
  }
  const operation = spec.paths[path]?.[method.toLowerCase()];
  if (!operation) return `the API has no ${method} ${path}`;
  if (!operation.requestBody) return body === undefined ? undefined : `${method} ${path} takes no body`;

  const pointer = [
    'paths',
    path,
    method.toLowerCase(),
    'requestBody',
    'content',
    'application/json',
    'schema',
  ]
    .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
    .join('/');
  const validate = ajv.getSchema(`discord#/${pointer}`);
  return validate(Array.isArray(body) ? body.map(normalised) : body)
    ? undefined
    : ajv.errorsText(validate.errors);
}

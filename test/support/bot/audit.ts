import { DRAWING_LIMIT, flattenMarkdown, parseMarkdown } from '../../../src/playground/stand-in/markdown.ts';
import { markdownTexts } from '../../../src/playground/stand-in/rules/message.ts';
import { HAS_SHARED } from '../shared.ts';
import { findOpenApiError } from './openapi.ts';

/** Watches all that a bot sends. `faults` collects what Discord would refuse, cut short or ping. */
export function audit(discord) {
  const record = { exchanges: [], faults: [] };
  discord.on('exchange', (exchange) => {
    const { method, path, body, refusal } = exchange;
    record.exchanges.push({ method, path, type: body?.type });
    if (refusal) record.faults.push(`refused with ${refusal.code}: ${refusal.detail ?? refusal.message}`);
    const invalid = HAS_SHARED && findOpenApiError(exchange);
    if (invalid) record.faults.push(`invalid by openapi.json: ${invalid}`);
  });
  discord.messages.on('change', (message) => {
    if (message.pinged.length > 0) record.faults.push(`pinged ${message.pinged}`);
    for (const text of markdownTexts(message)) {
      const elements = flattenMarkdown(parseMarkdown(text)).length;
      if (elements > DRAWING_LIMIT) record.faults.push(`past the drawing limit with ${elements} elements`);
    }
  });
  return record;
}

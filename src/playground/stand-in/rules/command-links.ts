import { check } from '../errors.ts';
import { flattenMarkdown, parseMarkdown } from '../markdown.ts';
import { listLeafCommands, type RegisteredCommand } from './commands.ts';

const LINK = /<\/([^:<>]+):(\d+)>/g;

function isRegistered(commands: readonly RegisteredCommand[], path?: string, id?: string): boolean {
  const command = commands.find((each) => each.id === id);
  return command !== undefined && listLeafCommands(command).some((leaf) => leaf.path === path);
}

/** Discord accepts a clickable command with a wrong name or id, but a click on it does nothing. */
export function checkCommandLinks(text: string, commands: readonly RegisteredCommand[]): void {
  // Parsing is slow, and needed only to tell a bad link from one that is escaped or in code.
  if ([...text.matchAll(LINK)].every(([, path, id]) => isRegistered(commands, path, id))) return;
  for (const { type, fullName, id } of flattenMarkdown(parseMarkdown(text))) {
    if (type === 'slashCommand')
      check(isRegistered(commands, fullName, id), `</${fullName}:${id}> is not a registered command`);
  }
}

import { isDeepStrictEqual } from 'node:util';
import { type APIApplicationCommand, ApplicationCommandType, type REST, Routes } from 'discord.js';
import { commandDefinitions } from '../registry.ts';
import type { Application } from './application.ts';

/** Discord adds these to each command. */
const ADDED_FIELDS = ['id', 'application_id', 'version', 'type', 'dm_permission', 'default_permission'];

/** Leaves out what Discord treats as unset, since it drops some of those fields and fills in others. */
function withoutDefaults(value: unknown): unknown {
  if (value === null || value === false) return undefined;
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value)
    .map(([name, field]) => [name, withoutDefaults(field)])
    .filter(([, field]) => field !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function toComparable(commands: readonly { name: string }[]): unknown {
  const ownFields = (command: object): object =>
    Object.fromEntries(Object.entries(command).filter(([field]) => !ADDED_FIELDS.includes(field)));
  return withoutDefaults(Object.fromEntries(commands.map((command) => [command.name, ownFields(command)])));
}

const isEntryPoint = ({ type }: APIApplicationCommand): boolean =>
  type === ApplicationCommandType.PrimaryEntryPoint;

export async function fetchCommands(rest: REST, { id }: Application): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await rest.get(Routes.applicationCommands(id), { query })) as APIApplicationCommand[];
}

/**
 * Registers the commands if they differ from those that Discord has, and returns what it then has.
 * A failure is only a warning if `/sokoban` is there already.
 */
export async function registerCommands(
  rest: REST,
  application: Application,
  warn: (line: string) => void,
): Promise<APIApplicationCommand[]> {
  const existing = await fetchCommands(rest, application);
  const wanted = commandDefinitions(application.allowsUserInstall);
  const own = existing.filter((command) => !isEntryPoint(command));
  if (isDeepStrictEqual(toComparable(own), toComparable(wanted))) return existing;
  try {
    // Discord makes an Entry Point command when Activities are enabled, and refuses a list without it.
    const body = [...wanted, ...existing.filter(isEntryPoint)];
    return (await rest.put(Routes.applicationCommands(application.id), { body })) as APIApplicationCommand[];
  } catch (error) {
    if (!own.some(({ name }) => name === wanted[0]?.name)) throw error;
    const reason = (error as Error).message.replaceAll('\n', ' ');
    warn(`Could not update the slash commands, so the old ones stay until the next start: ${reason}`);
    return existing;
  }
}

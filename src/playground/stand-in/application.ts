import { ApplicationCommandType, EntryPointCommandHandlerType } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, check, parse } from './errors.ts';
import { parseCommands, type RegisteredCommand } from './rules/commands.ts';
import { APPLICATION, BOT, snowflake } from './world.ts';

const ENTRY_POINT = {
  id: '900000000000000002',
  type: ApplicationCommandType.PrimaryEntryPoint,
  name: 'launch',
  description: 'Launch an activity',
  handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
};

const commandList = z.array(z.looseObject({ type: z.int().optional() }));

/** Discord leaves out a flag that is false and a list that is empty, and translations unless asked for them. */
const normalise = (command: object, withTranslations: boolean): object =>
  JSON.parse(
    JSON.stringify(command, (name, value: unknown) => {
      const isUnset = value === false || (Array.isArray(value) && value.length === 0);
      return isUnset || (name.endsWith('_localizations') && !withTranslations) ? undefined : value;
    }),
  );

/** The application's settings in the developer portal, and its commands. */
export class Application {
  commands: readonly RegisteredCommand[] = [];
  /** If not, commands that ask for user installs are refused. */
  allowsUserInstall = true;
  /** If it is set, the gateway gets no interactions. */
  endpointUrl: string | undefined;
  requiresCodeGrant = false;
  /** Enabling Activities makes an Entry Point command. */
  hasActivities = false;

  toJSON(): object {
    return {
      id: APPLICATION,
      name: BOT.name,
      bot_public: true,
      bot_require_code_grant: this.requiresCodeGrant,
      interactions_endpoint_url: this.endpointUrl ?? null,
      integration_types_config: this.allowsUserInstall ? { 0: {}, 1: {} } : { 0: {} },
    };
  }

  listCommands(withTranslations: boolean): object[] {
    return [...this.commands, ...(this.hasActivities ? [ENTRY_POINT] : [])].map((command) => ({
      type: ApplicationCommandType.ChatInput,
      application_id: APPLICATION,
      version: command.id,
      default_member_permissions: null,
      dm_permission: true,
      nsfw: false,
      ...(withTranslations && { name_localizations: null }),
      ...normalise(command, withTranslations),
    }));
  }

  replaceCommands(body: unknown): object[] {
    const listed = parse(commandList, body);
    const others = listed.filter(({ type }) => type !== ENTRY_POINT.type);
    if (this.hasActivities && others.length === listed.length) throw new ApiError('entryPointMissing');
    const commands = parseCommands(others);
    check(
      this.allowsUserInstall || !commands.some((command) => command.integration_types?.includes(1)),
      'the application is not set up for user installs',
    );
    // A command keeps its id, so links to it in older messages still work.
    const ids = new Map(this.commands.map(({ name, id }) => [name, id]));
    this.commands = commands.map((command) => ({ ...command, id: ids.get(command.name) ?? snowflake() }));
    return this.listCommands(true);
  }
}

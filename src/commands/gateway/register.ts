import {
  DiscordAPIError,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  RESTJSONErrorCodes,
  type RESTPutAPIApplicationCommandsResult,
  Routes,
} from 'discord.js';
import { commandDefinitions } from '../registry.ts';

const AUTHORISE = 'https://discord.com/oauth2/authorize';

/** Attach Files takes effect only where the bot can also see the channel and send in it. */
const PERMISSIONS = PermissionsBitField.resolve([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.AttachFiles,
]);

export interface InstallLinks {
  readonly invite: string;
  /** Absent if the application does not allow user installs. */
  readonly install: string | undefined;
}

/** Registers the commands, and fills `commandIds`. If Discord rejects user installs, they are registered for servers only. */
export async function registerCommands(
  rest: REST,
  application: string,
  commandIds: Map<string, string>,
): Promise<InstallLinks> {
  const put = async (allowsUserInstall: boolean): Promise<boolean> => {
    const body = commandDefinitions(allowsUserInstall);
    const commands = await rest.put(Routes.applicationCommands(application), { body });
    for (const { name, id } of commands as RESTPutAPIApplicationCommandsResult) commandIds.set(name, id);
    return allowsUserInstall;
  };
  const allowsUserInstall = await put(true).catch((error: unknown) =>
    error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType
      ? put(false)
      : Promise.reject(error),
  );
  // discord.js's own generateInvite would point the links at DISCORD_API_URL.
  const link = `${AUTHORISE}?client_id=${application}`;
  return {
    invite: `${link}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
    install: allowsUserInstall ? `${link}&scope=applications.commands&integration_type=1` : undefined,
  };
}

// The application's settings in Discord's developer portal.
import {
  ApplicationIntegrationType,
  PermissionFlagsBits,
  PermissionsBitField,
  type RESTGetCurrentApplicationResult,
  Routes,
} from 'discord.js';
import { createRest } from './client.ts';
import { toLoginError } from './login.ts';

const AUTHORISE = 'https://discord.com/oauth2/authorize';

/** Attach Files takes effect only where the bot can also see the channel and send in it. */
const PERMISSIONS = PermissionsBitField.resolve([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.AttachFiles,
]);

export interface ApplicationProblem {
  /** Whether the bot could answer nobody. */
  readonly isFatal: boolean;
  readonly message: string;
  readonly fix: string;
}

export interface Application {
  readonly id: string;
  readonly allowsUserInstall: boolean;
  readonly problems: readonly ApplicationProblem[];
}

export interface InstallLinks {
  readonly invite: string;
  /** Absent if the application does not allow user installs. */
  readonly install: string | undefined;
}

const HAS_ENDPOINT: ApplicationProblem = {
  isFatal: true,
  message: 'The application has an Interactions Endpoint URL, so Discord sends every command there.',
  fix: 'In the developer portal, open General Information, and clear that field.',
};
const NO_GUILD_INSTALL: ApplicationProblem = {
  isFatal: true,
  message: 'The application cannot be added to servers.',
  fix: 'In the developer portal, open Installation, and tick Guild Install.',
};
const NEEDS_CODE_GRANT: ApplicationProblem = {
  isFatal: false,
  message: 'The application requires an OAuth2 code grant, so its invite link will fail.',
  fix: 'In the developer portal, open Bot, and turn off Requires OAuth2 Code Grant.',
};

/** Uses none of the token's daily logins. Rejects with a LoginError. */
export async function fetchApplication(token: string, apiUrl: string | undefined): Promise<Application> {
  const settings = (await createRest(apiUrl, token)
    .get(Routes.currentApplication())
    .catch((error: unknown) =>
      Promise.reject(toLoginError(error, apiUrl)),
    )) as RESTGetCurrentApplicationResult;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const installTypes = settings.integration_types_config ?? { [GuildInstall]: {} };
  return {
    id: settings.id,
    allowsUserInstall: UserInstall in installTypes,
    problems: [
      ...(settings.interactions_endpoint_url ? [HAS_ENDPOINT] : []),
      ...(GuildInstall in installTypes ? [] : [NO_GUILD_INSTALL]),
      ...(settings.bot_require_code_grant ? [NEEDS_CODE_GRANT] : []),
    ],
  };
}

/** discord.js's own generateInvite would point the links at DISCORD_API_URL. */
export function installLinks({ id, allowsUserInstall }: Application): InstallLinks {
  const link = `${AUTHORISE}?client_id=${id}`;
  return {
    invite: `${link}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
    install: allowsUserInstall ? `${link}&scope=applications.commands&integration_type=1` : undefined,
  };
}

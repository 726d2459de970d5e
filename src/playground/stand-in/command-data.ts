import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { ClientError } from './errors.ts';
import type { Attachment, UploadedFile } from './files.ts';
import { isSubcommand, type Option } from './rules/commands.ts';
import type { StandIn } from './stand-in.ts';
import { appPermissions, type Channel, channelJson, memberJson, roleJson, userJson } from './world.ts';

/** What the user typed or picked for each option. A user, a channel or a role is given by its id. */
export type Values = Readonly<Record<string, string | UploadedFile>>;

interface Resolved {
  readonly attachments: Record<string, Attachment>;
  readonly users: Record<string, object>;
  readonly members: Record<string, object>;
  readonly channels: Record<string, object>;
  readonly roles: Record<string, object>;
}

function parseTypedValue(option: Option, typed: string): string | number | boolean {
  const { name, type, choices = [] } = option;
  const { min_value = -Infinity, max_value = Infinity, min_length = 0, max_length = 6000 } = option;
  if (choices.length > 0) {
    const choice = choices.find((each) => String(each.value) === typed || each.name === typed);
    if (!choice)
      throw new ClientError(`${name} must be one of: ${choices.map((each) => each.name).join(', ')}.`);
    return choice.value;
  }
  if (type === OptionType.Boolean) {
    if (!/^(true|false)$/i.test(typed)) throw new ClientError(`${name} must be True or False.`);
    return typed.toLowerCase() === 'true';
  }
  if (type === OptionType.Integer || type === OptionType.Number) {
    const number = Number(typed);
    const fits =
      (type === OptionType.Number || Number.isInteger(number)) && number >= min_value && number <= max_value;
    if (!fits) throw new ClientError(`${name} must be a number within its range.`);
    return number;
  }
  if (typed.length < min_length || typed.length > max_length) {
    throw new ClientError(`${name} must be ${min_length} to ${max_length} characters long.`);
  }
  return typed;
}

function resolveValue(
  discord: StandIn,
  { guild = '' }: Channel,
  option: Option,
  given: string | UploadedFile,
  resolved: Resolved,
): unknown {
  if ((option.type === OptionType.Attachment) === (typeof given === 'string')) {
    throw new ClientError(`${option.name} takes ${typeof given === 'string' ? 'a file' : 'text'}.`);
  }
  if (typeof given !== 'string') {
    const attachment = discord.files.add(given);
    resolved.attachments[attachment.id] = attachment;
    return attachment.id;
  }
  if (option.type === OptionType.User) {
    if (!/^\d+$/.test(given)) throw new ClientError(`${option.name} must be one of the players.`);
    const person = discord.people.get(given) ?? { id: given, name: given };
    resolved.users[given] = userJson(person);
    resolved.members[given] = memberJson(person);
  }
  if (option.type === OptionType.Channel) {
    const channel = discord.channels.byId.get(given);
    if (!channel?.guild) throw new ClientError(`${option.name} must be one of the server's channels.`);
    const permissions = channel.lacksBot ? undefined : appPermissions(channel);
    resolved.channels[given] = { ...channelJson(channel), app_permissions: permissions };
  }
  if (option.type === OptionType.Role) {
    if (!/^\d+$/.test(given)) throw new ClientError(`${option.name} must be one of the roles.`);
    resolved.roles[given] = roleJson(discord.roles.pick(guild, given));
  }
  return parseTypedValue(option, given);
}

/**
 * The `data` of a slash command such as `sokoban start`, checked against the registered commands. With
 * `focused` it is an autocomplete request, whose values may be incomplete.
 */
export function commandData(
  discord: StandIn,
  channel: Channel,
  path: string,
  values: Values,
  focused?: string,
): object {
  const [name, ...rest] = path.split(' ');
  const command = discord.commands.find((each) => each.name === name);
  const branches: Option[] = [];
  let options = command?.options ?? [];
  for (const word of rest) {
    const branch = options.find((each) => isSubcommand(each) && each.name === word);
    if (branch) branches.push(branch);
    options = branch?.options ?? [];
  }
  if (!command || branches.length < rest.length || options.some(isSubcommand)) {
    throw new ClientError(`There is no command /${path}.`);
  }

  const missing = options.find((option) => option.required && !(option.name in values));
  if (missing && !focused) throw new ClientError(`${missing.name} is required.`);
  const resolved: Resolved = { attachments: {}, users: {}, members: {}, channels: {}, roles: {} };
  const given = Object.entries(values).map(([key, value]): object => {
    const option = options.find((each) => each.name === key);
    if (!option) throw new ClientError(`/${path} has no option ${key}.`);
    if (key === focused && !option.autocomplete) throw new ClientError(`${key} has no suggestions.`);
    if (focused) return { name: key, type: option.type, value, focused: key === focused || undefined };
    return { name: key, type: option.type, value: resolveValue(discord, channel, option, value, resolved) };
  });
  const nested = branches.reduceRight(
    (inner, branch) => [{ name: branch.name, type: branch.type, options: inner }],
    given,
  );
  const members = channel.guild ? resolved.members : undefined;
  return { id: command.id, name, type: 1, options: nested, resolved: { ...resolved, members } };
}

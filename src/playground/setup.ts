// The playground's players and channels. The ids are fixed, so that games survive a restart.
import type { PlaygroundSetup } from './protocol.ts';
import { ClientError } from './stand-in/errors.ts';
import { type Command, listLeafCommands } from './stand-in/rules/commands.ts';
import { StandIn } from './stand-in/stand-in.ts';
import type { Channel, Person, Place } from './stand-in/world.ts';

const GUILD = '900000000000000100';
const BUILDERS = { id: '900000000000000200', name: 'builders' };
const GENERAL = '900000000000000101';

const PLAYERS: readonly Person[] = [
  { id: '900000000000000011', name: 'Player 1', isModerator: true },
  { id: '900000000000000012', name: 'Player 2', roles: [BUILDERS.id] },
];

function listChannels(player: string): Channel[] {
  return [
    { id: GENERAL, name: 'general', guild: GUILD },
    { id: '900000000000000102', name: 'a-thread', guild: GUILD, parent: GENERAL },
    { id: '900000000000000103', name: 'no-uploads', guild: GUILD, forbidsFiles: true },
    { id: '900000000000000104', name: 'Friends', lacksBot: true },
    { id: `8${player.slice(1)}`, name: 'Sokoban' },
  ];
}

export async function startStandIn(): Promise<StandIn> {
  const discord = await StandIn.start();
  discord.gateway.join(GUILD, [BUILDERS.id]);
  for (const channel of listChannels('')) discord.channels.byId.set(channel.id, channel);
  for (const player of PLAYERS) discord.people.set(player.id, player);
  return discord;
}

export function findPlace(player: string, channelName: string, locale?: string): Place {
  const person = PLAYERS.find(({ id }) => id === player);
  const channel = listChannels(player).find(({ name }) => name === channelName);
  if (!person || !channel) throw new ClientError('There is no such player or channel.');
  return { person: { ...person, locale }, channel };
}

export function describeSetup(commands: readonly Command[]): PlaygroundSetup {
  return {
    players: PLAYERS,
    roles: [BUILDERS],
    channels: listChannels('').map(({ id, name, guild, parent, lacksBot }) => ({
      id,
      name,
      kind: parent ? 'thread' : guild ? 'text' : lacksBot ? 'group' : 'direct',
    })),
    locales: [
      ...new Set([
        'en-US',
        ...commands.flatMap((command) => Object.keys(command.description_localizations ?? {})),
      ]),
    ],
    commands: commands.flatMap((command) => listLeafCommands(command)),
  };
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'dotenv';
import { decodeText } from '../engine/decode.ts';
import { type Environment, SETTING_NAMES } from './settings.ts';
import { UsageError } from './usage-error.ts';

/** The numbers of the lines that are not a setting, a comment or part of a quoted value. */
function findIgnoredLines(text: string, variables: Readonly<Record<string, string>>): number[] {
  const continuations = Object.values(variables).flatMap((value) => value.split('\n').slice(1));
  const isUnderstood = (line: string): boolean =>
    /^\s*(#|$)/.test(line) ||
    Object.keys(parse(line)).length > 0 ||
    continuations.includes(line.replace(/["'`]\s*(#.*)?$/, ''));
  return text.split(/\r\n?|\n/).flatMap((line, index) => (isUnderstood(line) ? [] : index + 1));
}

/** Such as `.env.txt`, which Notepad makes, `bot.env`, `env`, or a filled-in `.env.example`. */
const ENV_FILE_NAME = /(^|[._-])env([ ._-]|$)/i;

/** Files beside the `.env` that hold a token, and are not read. */
function findStrayTokens(file: string): string[] {
  const folder = dirname(file);
  const attempt = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch {
      // What cannot be read, such as a folder named env, is no concern of the bot's.
      return undefined;
    }
  };
  return (attempt(() => readdirSync(folder)) ?? []).filter(
    (name) =>
      ENV_FILE_NAME.test(name) &&
      join(folder, name) !== join(file) &&
      attempt(() => parse(decodeText(readFileSync(join(folder, name)))).DISCORD_TOKEN),
  );
}

function readEnvFile(file: string, warn: (line: string) => void): Environment {
  if (!existsSync(file)) return {};
  try {
    const text = decodeText(readFileSync(file));
    const variables = parse(text);
    const ignored = findIgnoredLines(text, variables);
    if (ignored.length > 0)
      warn(`Ignoring line ${ignored.join(', ')} of ${file}. A setting is NAME=value, on one line.`);
    // A stray piece of a secret can parse as a name, so only plausible names are printed.
    const unknown = Object.keys(variables).filter(
      (name) => !SETTING_NAMES.includes(name) && /^([A-Z_]+|[a-z_]+)$/.test(name),
    );
    if (unknown.length > 0)
      warn(`Ignoring ${unknown.join(', ')} in ${file}. The settings are ${SETTING_NAMES.join(', ')}.`);
    return variables;
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

/** Adds the variables of a `.env` file to the environment, which takes precedence. */
export function loadEnvironment(
  file: string,
  environment: Environment,
  warn: (line: string) => void,
): Environment {
  const merged = { ...readEnvFile(file, warn), ...environment };
  if (!merged.DISCORD_TOKEN?.trim())
    for (const name of findStrayTokens(file))
      warn(`${name} holds a DISCORD_TOKEN, but only a file named .env is read. Rename it.`);
  return merged;
}

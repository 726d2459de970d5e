// Reads `.env`, the settings and the level files.

import { loadAddedPacks } from '../../../game/levels/added-packs.ts';
import type { Pack } from '../../../game/levels/pack.ts';
import { loadPacks } from '../../../game/levels/pack-files.ts';
import { loadEnvironment } from '../../env-file.ts';
import { type Environment, parseSettings, type Settings } from '../../settings.ts';
import { UsageError } from '../../usage-error.ts';

export type Configuration = {
  readonly warnings: readonly string[];
  /** Read before the settings are checked, so that their errors are logged in this format too. */
  readonly isJson: boolean;
} & ({ readonly settings: Settings; readonly packs: readonly Pack[] } | { readonly problem: string });

export function readConfiguration(processEnvironment: Environment): Configuration {
  const warnings: string[] = [];
  const warn = (line: string): void => void warnings.push(line);
  let isJson = false;
  try {
    const environment = loadEnvironment('.env', processEnvironment, warn);
    isJson = environment.LOG_FORMAT?.trim().toLowerCase() === 'json';
    const settings = parseSettings(environment);
    const packs = loadPacks(settings.levelPaths, warn, loadAddedPacks(settings.dataDir, warn));
    return { warnings, isJson, settings, packs };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { warnings, isJson, problem: error.message };
  }
}

import { Command } from '@commander-js/extra-typings';
import { redact } from '../redact.ts';
import { type Diagnosis, warn } from '../server/diagnosis.ts';
import { listSecrets } from '../settings.ts';

/** Changes no data. Exits with 1 if the bot could not run, or could lose games. */
export const doctor = new Command('doctor')
  .description('check the settings, the token, Redis, canvas and the packs, and say how to mend them')
  .option('--json', 'print one object for each finding')
  .action(async ({ json }) => {
    const checks = await import('./doctor/checks.ts');
    const { checkRedis } = await import('./doctor/redis.ts');
    const { settings, results } = checks.checkSettings();

    function report(check: string, results: readonly Diagnosis[]): void {
      for (const { status, fix, ...result } of results) {
        if (status === 'fail') process.exitCode = 1;
        const message = redact(result.message, settings && listSecrets(settings));
        const text = `${status.padEnd(5)} ${check.padEnd(9)} ${message}${fix ? `\n       To mend: ${fix}` : ''}`;
        console.log(json ? JSON.stringify({ check, status, message, mend: fix }) : text);
      }
    }

    report('settings', results);
    report('canvas', checks.checkCanvas());
    if (!settings)
      return report('the rest', [
        warn('The token, Redis and the packs were not checked.', 'Mend the settings first.'),
      ]);
    report('health', await checks.checkHealthHost(settings));
    report('packs', checks.checkPacks(settings));
    const token = await checks.checkToken(settings);
    report('token', token.results);
    report('redis', await checkRedis(settings, token.application));
  });

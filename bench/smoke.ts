// Runs every benchmark and the generators of the built-in packs at a tiny size. It fails if one crashes, and judges no figure.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { EXIT_NO_DATA } from './size.ts';

const TIMEOUT_MS = 5 * 60_000;

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const benchmarks = Object.keys(scripts).filter((name) => name.startsWith('bench:') && name !== 'bench:smoke');

for (const name of [...benchmarks, 'campaign', 'gallery']) {
  const { status, stdout, stderr, error } = spawnSync('npm', ['run', '--silent', name], {
    env: { ...process.env, BENCH_SMOKE: '1' },
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
  });
  if (status === 0) console.log(`${name}: ran`);
  else if (status === EXIT_NO_DATA) console.log(`${name}: left out, since there is no ../shared folder`);
  else {
    console.log(`${name}: FAILED\n${stdout}${stderr}${error ?? ''}`);
    process.exitCode = 1;
  }
}

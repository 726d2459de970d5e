// Needs apt and dpkg. They read a repository on disk, and not the network.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corridor } from '../support/boards.ts';
import { Player } from '../support/bot/player.ts';
import { standIn, started } from '../support/cli/cli-bot.ts';
import { runCli } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

/** A repository on disk with a small package of this project's own levels, laid out as Debian's is. */
function createAptSource() {
  const maps = 'package/usr/share/games/cavepacker/maps';
  const control = 'Package: cavepacker-data\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: -\n';
  const root = scratch({
    'package/DEBIAN/control': control,
    'package/usr/share/doc/cavepacker-data/copyright': 'The terms.',
    [`${maps}/README.maps`]: 'The authors.',
    [`${maps}/microban01_0001.sok`]: corridor(0),
    [`${maps}/microban01_0001.sol`]: 'r',
    [`${maps}/microban01_0002.sok`]: corridor(1),
    [`${maps}/microban01_0002.sol`]: 'rr',
    [`${maps}/tutorial0001.sok`]: corridor(2),
  });
  execFileSync('dpkg-deb', ['--build', '--nocheck', 'package', 'a.deb'], { cwd: root });
  const deb = readFileSync(join(root, 'a.deb'));
  const hash = createHash('sha256').update(deb).digest('hex');
  writeFileSync(
    join(root, 'Packages'),
    `${control}Filename: ./a.deb\nSize: ${deb.length}\nSHA256: ${hash}\n`,
  );
  writeFileSync(join(root, 'sources.list'), `deb [trusted=yes] copy:${root} ./\n`);
  writeFileSync(join(root, 'apt.conf'), `Dir::Etc "${root}";\n`);
  return join(root, 'apt.conf');
}

test('the classics get their names, authors and pars, and can be removed together', async () => {
  const { discord, settings } = await standIn();
  const folder = join(settings.DATA_DIR, 'levels');
  const added = runCli(['levels', 'add', 'classic'], { ...settings, APT_CONFIG: createAptSource() });
  expect([await added.exited, added.out]).toEqual([
    0,
    expect.stringMatching(
      /^Added Microban I: 2 levels by David W. Skinner\n.*terms are in .*classic-terms.txt\n/,
    ),
  ]);
  expect(readFileSync(join(folder, 'classic-terms.txt'), 'utf8')).toMatch(
    /credited.*The authors.\nThe terms./s,
  );

  await started({ ...settings, PORT: '0', RANDOM_STOCK: '0', PAR_SECONDS: '0' });
  expect((await new Player(discord).start('microban 2')).text).toMatch(
    /^\*\*Microban I 2\*\*\n-# by David W. Skinner.*★★★ in 2/s,
  );

  await runCli(['levels', 'remove', 'classic'], settings).exited;
  expect(readdirSync(folder)).toEqual([]);
});

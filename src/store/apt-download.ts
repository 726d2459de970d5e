import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const TIMEOUT_MS = 5 * 60_000;

async function run(program: string, args: readonly string[], cwd?: string): Promise<void> {
  try {
    await promisify(execFile)(program, args, {
      cwd,
      timeout: TIMEOUT_MS,
      env: { ...process.env, LC_ALL: 'C' },
    });
  } catch (error) {
    const { code, stderr } = error as { code?: string | number; stderr?: string };
    if (code === 'ENOENT') throw new Error(`this system has no ${program}`);
    throw new Error(`${program} said: ${stderr?.trim().split('\n').at(-1) || 'nothing, and failed'}`);
  }
}

/**
 * Unpacks packages of the distribution into `target`, perhaps with what they need and the system lacks. It needs
 * no root: apt keeps its lists and downloads in a scratch folder, and checks their signatures as ever.
 */
export async function downloadWithApt(
  target: string,
  packages: readonly string[],
  { withDependencies = true } = {},
): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const work = await mkdtemp(`${target}-download-`);
  try {
    const archives = join(work, 'archives');
    await mkdir(join(work, 'lists/partial'), { recursive: true });
    await mkdir(join(archives, 'partial'), { recursive: true });
    // The system's update hooks would act on the system's own folders.
    const config = join(work, 'apt.conf');
    const hooks = ['Pre-Invoke', 'Post-Invoke', 'Post-Invoke-Success'];
    await writeFile(config, hooks.map((hook) => `#clear APT::Update::${hook};\n`).join(''));
    const settings = [`Dir::State::Lists=${join(work, 'lists')}`, `Dir::Cache=${work}`, 'Debug::NoLocking=1'];
    const apt = (command: string): Promise<void> =>
      run(
        'apt-get',
        ['-c', config, ...settings.flatMap((setting) => ['-o', setting]), ...command.split(' ')],
        archives,
      );

    // One dead third-party source fails the update, yet leaves the lists that matter.
    const updateError: unknown = await apt('update').catch((error: unknown) => error);
    const download = withDependencies
      ? 'install -y --download-only --reinstall --no-install-recommends'
      : 'download';
    await apt(`${download} ${packages.join(' ')}`).catch((error: unknown) =>
      Promise.reject(updateError ?? error),
    );

    const root = join(work, 'root');
    for (const name of await readdir(archives)) {
      if (name.endsWith('.deb')) await run('dpkg', ['-x', join(archives, name), root]);
    }
    // The rename makes the folder appear whole or not at all. Another process may have won the race.
    await rename(root, target).catch((error: unknown) => {
      if (!existsSync(target)) throw error;
    });
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

const BY_DISTRIBUTION: readonly (readonly [ids: RegExp, line: string])[] = [
  [/\b(debian|ubuntu)\b/, 'sudo apt-get install redis-server'],
  [/\b(rhel|centos)\b/, 'sudo dnf install redis'],
  [/\b(fedora|amzn)\b/, 'sudo dnf install valkey'],
  [/\barch\b/, 'sudo pacman -S valkey'],
  [/\balpine\b/, 'sudo apk add redis'],
  [/suse/, 'sudo zypper install redis'],
  [/\bnixos\b/, 'nix-env -iA nixos.redis'],
];

/** The command that installs Redis on a system, given the text of its /etc/os-release. */
export function installLine(platform: NodeJS.Platform, osRelease: string): string {
  if (platform === 'darwin') return 'brew install redis';
  if (platform === 'freebsd') return 'sudo pkg install redis';
  if (platform === 'win32') return 'wsl --install (Redis has no Windows build, so run the bot inside WSL)';
  const ids = osRelease.match(/^ID(_LIKE)?=.*$/gm)?.join(' ') ?? '';
  return (
    BY_DISTRIBUTION.find(([pattern]) => pattern.test(ids))?.[1] ??
    "your package manager's redis or valkey package"
  );
}

const PARENT_CHECK_MS = 250;

/** Resolves when the process should stop, and rejects on an uncaught exception. */
export function waitForShutdown(): Promise<void> {
  return new Promise((resolve, reject) => {
    // Not `once`: Ctrl+C arrives twice, from the terminal and again from npm.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    process.on('uncaughtException', reject);

    // A signal sent to `npm start` only ends npm's shell, so watch for the parent process to change.
    if (process.env.npm_lifecycle_script?.includes('bin/sokoban-bot.js')) {
      const shell = process.ppid;
      setInterval(() => process.ppid !== shell && resolve(), PARENT_CHECK_MS).unref();
    }
  });
}

const PARENT_CHECK_MS = 250;

/** Resolves when the process should stop, and rejects with an exception that nothing caught. */
export function waitForShutdown(): Promise<void> {
  return new Promise((resolve, reject) => {
    // The handlers stay: npm passes on the Ctrl+C that the terminal has already sent to both of us.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    process.on('uncaughtException', reject);

    // A signal sent to `npm start` ends the shell that npm runs us in, and never gets here.
    if (process.env.npm_lifecycle_script?.includes('bin/sokoban-bot.js')) {
      const shell = process.ppid;
      setInterval(() => process.ppid !== shell && resolve(), PARENT_CHECK_MS).unref();
    }
  });
}

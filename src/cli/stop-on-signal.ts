import { noop, once } from 'es-toolkit';

/** SIGHUP is the terminal's window being closed, and SIGBREAK is Ctrl-Break on Windows. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** npm passes on the terminal's Ctrl-C, so one key press can bring the signal twice. */
export function stopOnSignal(stop: () => Promise<void>): void {
  const stopOnce = once(() => {
    // The terminal may be gone, and a line that cannot be printed must not cut the stop short.
    for (const output of [process.stdout, process.stderr]) output.on('error', noop);
    stop().then(
      () => process.exit(0),
      (error: unknown) => {
        console.error(error);
        process.exit(1);
      },
    );
  });
  for (const signal of SIGNALS) process.on(signal, stopOnce);
}

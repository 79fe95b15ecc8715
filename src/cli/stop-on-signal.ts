import { once } from 'es-toolkit';

/** npm passes on the terminal's Ctrl-C, so one key press can bring the signal twice. */
export function stopOnSignal(stop: () => Promise<void>): void {
  const stopOnce = once(() => {
    stop().then(
      () => process.exit(0),
      (error: unknown) => {
        console.error(error);
        process.exit(1);
      },
    );
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopOnce);
}

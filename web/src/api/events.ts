import { delay } from 'es-toolkit';
import { createParser } from 'eventsource-parser';
import { request } from './client';
import type { EventDto } from './schema';

/** The server's heartbeat comes every 15 s, so a line that is silent for longer is dead. */
const SILENCE_MS = 35_000;
const RETRY_MS = 2000;

export interface Watch {
  tournamentId: string;
  token?: string | null;
  hear: (event: EventDto) => void;
  /** After each connecting, everything should be read again. */
  onLine: (isUp: boolean) => void;
}

/** Follows a tournament's changes, and reconnects for as long as it takes. Gives the way to stop. */
export function watchTournament(watch: Watch): () => void {
  const stopping = new AbortController();
  void (async () => {
    while (!stopping.signal.aborted) {
      await listen(watch, stopping.signal).catch(() => undefined);
      if (!stopping.signal.aborted) watch.onLine(false);
      await delay(RETRY_MS * (0.5 + Math.random()));
    }
  })();
  return () => stopping.abort();
}

// EventSource cannot send a credential in a header.
async function listen(
  { tournamentId, token, hear, onLine }: Watch,
  stop: AbortSignal,
): Promise<void> {
  const line = new AbortController();
  const hangUp = (): void => line.abort();
  // A browser has only six connections to a server, so a tab that is out of sight gives its one up.
  const hangUpIfHidden = (): void => void (document.hidden && hangUp());
  if (document.hidden) return;
  stop.addEventListener('abort', hangUp, { signal: line.signal });
  document.addEventListener('visibilitychange', hangUpIfHidden, { signal: line.signal });
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  try {
    const options = { token, signal: line.signal };
    const response = await request(
      'get',
      '/tournaments/{tournamentId}/events',
      { tournamentId },
      undefined,
      options,
    );
    onLine(true);
    const parser = createParser({ onEvent: ({ data }) => hear(JSON.parse(data) as EventDto) });
    const reader = response.body!.getReader();
    const decoder = new TextDecoder();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      parser.feed(decoder.decode(part.value, { stream: true }));
    }
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

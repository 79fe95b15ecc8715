import { delay } from 'es-toolkit';
import { createParser } from 'eventsource-parser';
import { isRefusal, request } from './client';
import type { EventDto } from './schema';

/** The server's heartbeat comes every 15 s, so a longer silence means a lost connection. */
const SILENCE_MS = 35_000;
const RETRY_MS = 2000;

export interface Watch {
  tournamentId: string;
  token?: string | null;
  onEvent: (event: EventDto) => void;
  /** After each connecting, everything should be read again. */
  onConnection: (isConnected: boolean) => void;
  /** The server answered, and would not let this credential watch. */
  onRefusal?: () => void;
}

/** Follows a tournament's changes, and reconnects for as long as it takes. Gives the way to stop. */
export function watchTournament(watch: Watch): () => void {
  const stopping = new AbortController();
  void (async () => {
    while (!stopping.signal.aborted) {
      await listen(watch, stopping.signal).catch((error: unknown) => {
        if (isRefusal(error)) watch.onRefusal?.();
      });
      if (!stopping.signal.aborted) watch.onConnection(false);
      await delay(RETRY_MS * (0.5 + Math.random()));
    }
  })();
  return () => stopping.abort();
}

// EventSource cannot send a credential in a header.
async function listen(
  { tournamentId, token, onEvent, onConnection }: Watch,
  stop: AbortSignal,
): Promise<void> {
  const connection = new AbortController();
  const disconnect = (): void => connection.abort();
  // A browser has only six connections to a server, so a tab that is hidden closes its own.
  const disconnectIfHidden = (): void => void (document.hidden && disconnect());
  if (document.hidden) return;
  stop.addEventListener('abort', disconnect, { signal: connection.signal });
  document.addEventListener('visibilitychange', disconnectIfHidden, { signal: connection.signal });
  let silenceTimer = setTimeout(disconnect, SILENCE_MS);
  try {
    const options = { token, signal: connection.signal };
    const response = await request(
      'get',
      '/tournaments/{tournamentId}/events',
      { tournamentId },
      undefined,
      options,
    );
    onConnection(true);
    const parser = createParser({ onEvent: ({ data }) => onEvent(JSON.parse(data) as EventDto) });
    const reader = response.body!.getReader();
    const decoder = new TextDecoder();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(silenceTimer);
      silenceTimer = setTimeout(disconnect, SILENCE_MS);
      parser.feed(decoder.decode(part.value, { stream: true }));
    }
  } finally {
    clearTimeout(silenceTimer);
    disconnect();
  }
}

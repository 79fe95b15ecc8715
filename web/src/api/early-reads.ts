import { addressOf } from './address';
import type { Answer, Params, Path } from './route-types';

/** An answer that has waited longer for its page is asked for again. */
const FRESH_FOR_MS = 5000;

interface EarlyRead {
  response: Promise<Response>;
  stopping: AbortController;
}

/** By credential and address, so that nobody is given what was read for another. */
const waiting = new Map<string, EarlyRead>();

const keyOf = (token: string | null, address: string): string => `${token} ${address}`;

/** Sends a read that a page is about to make. Gives its answer too, unless it fails. */
export async function readEarly<P extends Path<'get'>>(
  token: string | null,
  path: P,
  params: Params<'get', P>,
): Promise<Answer<'get', P> | undefined> {
  const address = addressOf(path, params);
  const key = keyOf(token, address);
  const stopping = new AbortController();
  const response = fetch(address, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    signal: stopping.signal,
  });
  waiting.set(key, { response, stopping });
  try {
    const copy = (await response).clone();
    return copy.ok ? ((await copy.json()) as never) : undefined;
  } catch {
    waiting.delete(key);
  } finally {
    setTimeout(() => waiting.delete(key), FRESH_FOR_MS);
  }
}

/** Each is given out once, so that reading again always asks the server. */
export function takeEarlyRead(
  token: string | null,
  address: string,
  signal?: AbortSignal,
): Promise<Response> | undefined {
  const key = keyOf(token, address);
  const early = waiting.get(key);
  if (!early) return undefined;
  waiting.delete(key);
  signal?.addEventListener('abort', () => early.stopping.abort());
  return early.response;
}

/** For when anything may have changed since they were sent. */
export function forgetEarlyReads(): void {
  waiting.clear();
}

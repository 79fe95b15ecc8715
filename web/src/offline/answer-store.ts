// In the browser's caches, and not in localStorage, whose little room is for a scorer's unsent turns.
import { noop } from 'es-toolkit';
import { readingTokens, sessionToken } from '../api/credential';
import { releaseOf } from './release';

const PREFIX = 'balut-answers ';

export interface KeptAnswer {
  data: unknown;
  readAt: number;
}

export function heldCredentials(): string[] {
  return [sessionToken() ?? '', ...readingTokens()].filter(Boolean).sort();
}

/** So nobody finds what was read for another, nor one release what was read by another. */
function cacheName(): string {
  return PREFIX + [releaseOf(document), ...heldCredentials()].join(' ');
}

function addressOf(key: string): string {
  return `/answer?${encodeURIComponent(key)}`;
}

export async function keepAnswer(key: string, answer: KeptAnswer): Promise<void> {
  const cache = await caches.open(cacheName());
  await cache.put(addressOf(key), new Response(JSON.stringify(answer)));
}

export async function findAnswer(key: string): Promise<KeptAnswer | undefined> {
  const response = await caches.match(addressOf(key), { cacheName: cacheName() });
  return (await response?.json()) as KeptAnswer | undefined;
}

/** For a file whose key changes with it, so that a kept one is never out of date. */
export async function keptOrFetched(key: string, fetchFile: () => Promise<Blob>): Promise<Blob> {
  // Opened first, so that a file which comes after signing out goes into the deleted cache.
  const cache = await caches.open(cacheName()).catch(noop);
  const kept = await cache?.match(addressOf(key));
  if (kept) return kept.blob();
  const file = await fetchFile();
  cache?.put(addressOf(key), new Response(file)).catch(noop);
  return file;
}

export async function forgetAnswer(key: string): Promise<void> {
  await (await caches.open(cacheName())).delete(addressOf(key));
}

export async function forgetAllAnswers(): Promise<void> {
  await caches.delete(cacheName());
}

export async function forgetOthersAnswers(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== cacheName()) await caches.delete(name);
  }
}

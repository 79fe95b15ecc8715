import { closeSync, fsyncSync, openSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { retry } from 'es-toolkit';

const HELD_BY_ANOTHER: unknown[] = ['EPERM', 'EACCES', 'EBUSY'];
const CANNOT_BE_SYNCED: unknown[] = ['EINVAL', 'ENOTSUP'];

const codeOf = (error: unknown): unknown => (error as NodeJS.ErrnoException).code;

export function syncPath(path: string): void {
  const isFolder = statSync(path).isDirectory();
  // Windows syncs only what is open for writing, which no folder is. It journals their entries.
  if (isFolder && process.platform === 'win32') return;
  const file = openSync(path, isFolder ? 'r' : 'r+');
  try {
    fsyncSync(file);
  } catch (error) {
    // Nor do some shared and removable drives sync a folder.
    if (!isFolder || !CANNOT_BE_SYNCED.includes(codeOf(error))) throw error;
  } finally {
    closeSync(file);
  }
}

/** Gives a finished draft its name. On Windows, a virus scanner holds a new file for a moment. */
export async function moveIntoPlace(draft: string, path: string): Promise<void> {
  await retry(() => rename(draft, path), {
    retries: 50,
    delay: 100,
    shouldRetry: (error) => process.platform === 'win32' && HELD_BY_ANOTHER.includes(codeOf(error)),
  });
  syncPath(dirname(path));
}

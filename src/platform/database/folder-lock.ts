import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartError } from '../config/start-error';

/**
 * Two processes on one PGlite folder lose rows in silence. The lock is the operating system's own,
 * so it holds while a laptop sleeps, and ends with the process however that dies.
 * Gives the function that unlocks.
 */
export function lockFolder(folder: string): () => void {
  const file = openSync(join(folder, 'lock'), 'a', 0o600);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new StartError(
    `The data folder ${folder} is in use by another running copy. Stop that first, or set another DATA_DIR.`,
  );
}

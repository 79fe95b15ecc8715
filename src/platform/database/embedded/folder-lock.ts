import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { StartError } from '../../config/start-error';

interface NativeLock {
  /** Takes the operating system's exclusive lock on an open file, if nobody holds it. */
  tryLock: (file: number) => boolean;
}

/**
 * Two processes on one PGlite folder lose rows in silence. The lock is the operating system's own,
 * so it holds while a laptop sleeps, and ends with the process however that dies.
 * Gives the function that unlocks.
 */
export function lockFolder(folder: string): () => void {
  const { tryLock } = loadNativeLock();
  // Windows locks no file that is open only for appending.
  const file = openSync(join(folder, 'lock'), 'a+', 0o600);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new StartError(
    `The data folder ${folder} is in use by another running copy. Stop that first, or set another DATA_DIR.`,
  );
}

/** Loaded only here, so that a system for which it has no build can still use a PostgreSQL server. */
function loadNativeLock(): NativeLock {
  try {
    return createRequire(__filename)('fs-native-extensions') as NativeLock;
  } catch {
    throw new StartError(
      'The embedded database cannot run on this system: its file lock (fs-native-extensions) has no build for it. ' +
        'Use 64-bit Windows, macOS or a Linux with glibc (not Alpine), or set DATABASE_URL to a PostgreSQL server.',
    );
  }
}

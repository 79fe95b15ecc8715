import { join } from 'node:path';

export function databaseFolder(dataDir: string): string {
  return join(dataDir, 'database');
}

export function backupsFolder(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** The end of a sentence, for when a data folder cannot be opened. */
export function restoreAdvice(dataDir: string): string {
  return `restore the newest backup in ${backupsFolder(dataDir)} into a new data folder: see "Backups" in docs/server.md.`;
}

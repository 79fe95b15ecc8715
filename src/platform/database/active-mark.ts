import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from '../config/start-error';

/**
 * A copy of an open database has files from different moments, and PostgreSQL may open it with rows
 * missing and no complaint. So while it is open, a file says which original it is. After a crash
 * that still fits, and in a copy it does not. The name sorts first, so that it is copied first.
 * Gives the function that takes the mark away.
 */
export function markActive(dataDir: string, database: string): () => void {
  const mark = join(dataDir, 'active');
  const { ino, birthtimeNs } = statSync(join(database, 'PG_VERSION'), { bigint: true });
  const original = `${ino} ${birthtimeNs}`;
  // An empty mark is one whose writing was cut short, before the database was opened.
  const found = existsSync(mark) ? readFileSync(mark, 'utf8') : '';
  if (found && found !== original) throw copyRefusal(dataDir, mark);
  writeFileSync(mark, original, { mode: 0o600 });
  return () => rmSync(mark, { force: true });
}

function copyRefusal(dataDir: string, mark: string): StartError {
  return new StartError(
    [
      `The data folder ${dataDir} is a copy of one that was in use, so results may be missing from it.`,
      'If you have the original, stop its server and copy it again.',
      `If not, restore the newest backup in ${join(dataDir, 'backups')} into a new data folder: see "Backups" in docs/server.md.`,
      `If no server was running when it was copied, as after a power cut, it is whole: delete the file ${mark} and start again.`,
    ].join('\n'),
  );
}

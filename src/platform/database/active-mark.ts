import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { restoreAdvice } from '../backups/kept-backups';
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
  // A power cut just after the mark was written can leave it empty, or full of zeros.
  const found = existsSync(mark) ? readFileSync(mark, 'utf8').replaceAll('\0', '') : '';
  if (found && found !== original) throw copyRefusal(dataDir, mark);
  writeFileSync(mark, original, { mode: 0o600 });
  return () => rmSync(mark, { force: true });
}

function copyRefusal(dataDir: string, mark: string): StartError {
  return new StartError(
    [
      `The data folder ${dataDir} looks like a copy of one that was in use, so results may be missing from it.`,
      `If it was not copied, or only after a crash or a power cut, it is whole: delete the file ${mark} and start again.`,
      'If it was copied while its server ran, stop that server and copy it again.',
      `If that original is gone, ${restoreAdvice(dataDir)}`,
    ].join('\n'),
  );
}

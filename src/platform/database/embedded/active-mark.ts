import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { restoreAdvice } from '../../config/data-folder';
import { StartError } from '../../config/start-error';

/** The finest step of a file's times on FAT and exFAT. A computer's own disk has far finer ones. */
const STICK_TIME_STEP_NS = 10_000_000n;
/** A stick keeps local time, so another zone, or summer time, shifts it by whole quarter hours. */
const ZONE_STEP_MS = 15 * 60_000;
const ROUNDING_MS = 2000;

const ON_A_STICK = 'stick';
const MARK = /^(\d+|stick) (-?\d+)$/;

/** What tells a file from a copy of it. */
interface Identity {
  /** A stick has none of its own: it is given new ones each time that it is plugged in. */
  inode: string;
  /** In milliseconds, and 0 where the system does not say. */
  bornAt: number;
}

/**
 * A copy of an open database has files from different moments, and PostgreSQL may open it with rows
 * missing and no complaint. So while it is open, a file says which original it is. After a crash
 * that still fits, and in a copy it does not. The name sorts first, so that it is copied first.
 * Where the two cannot be told apart, it is a crash. Gives the function that takes the mark away.
 */
export function markActive(dataDir: string, database: string): () => void {
  const mark = join(dataDir, 'active');
  const present = identityOf(join(database, 'PG_VERSION'));
  const marked = readMark(mark);
  if (marked && isCopy(marked, present)) throw copyRefusal(dataDir, mark);
  writeFileSync(mark, `${present.inode} ${present.bornAt}`, { mode: 0o600 });
  return () => rmSync(mark, { force: true });
}

function identityOf(path: string): Identity {
  const { ino, ctimeNs, birthtimeMs } = statSync(path, { bigint: true });
  const isOnStick = ctimeNs % STICK_TIME_STEP_NS === 0n;
  return { inode: isOnStick ? ON_A_STICK : String(ino), bornAt: Number(birthtimeMs) };
}

/** A power cut just after the mark was written can leave anything in it. */
function readMark(mark: string): Identity | null {
  const [, inode, bornAt] = (existsSync(mark) && MARK.exec(readFileSync(mark, 'utf8'))) || [];
  return inode ? { inode, bornAt: Number(bornAt) } : null;
}

function isCopy(marked: Identity, present: Identity): boolean {
  if (marked.inode !== present.inode) return true;
  if (marked.bornAt === 0 || present.bornAt === 0) return false;
  const shift = Math.abs(marked.bornAt - present.bornAt);
  if (present.inode !== ON_A_STICK) return shift > 0;
  return Math.abs(shift - Math.round(shift / ZONE_STEP_MS) * ZONE_STEP_MS) > ROUNDING_MS;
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

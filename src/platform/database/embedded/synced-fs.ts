import { fsyncSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath } from './sync-path';

interface OpenFile {
  /** Node's descriptor. */
  nfd: number;
  isWrite: boolean;
  node: unknown;
}

type Operation = (...args: never[]) => unknown;

interface EmscriptenModule {
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: { fsync?: (file: OpenFile) => number; write: Operation };
    node_ops: { mknod: Operation };
  };
}

/** No space, and over quota: by Node's names, and by the numbers that Emscripten gives them. */
const DISK_FULL: unknown[] = ['ENOSPC', 'EDQUOT', 51, 19];

/** PGlite's own file system ignores fsync, so a power cut would take committed writes with it. */
export class SyncedFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const preRun = [...(emscriptenOpts.preRun ?? []), patchFileSystem];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

function patchFileSystem(module: unknown): void {
  const { NODEFS } = module as EmscriptenModule;
  const { stream_ops: files, node_ops: folders } = NODEFS;
  files.write = exitingWhere(isDiskFull, files.write);
  folders.mknod = exitingWhere(isDiskFull, folders.mknod);
  files.fsync = exitingWhere(
    () => true,
    (file: OpenFile) => {
      // PostgreSQL opens folders, and some files, read-only to sync them. Windows refuses that.
      if (file.isWrite) fsyncSync(file.nfd);
      else syncPath(NODEFS.realPath(file.node));
      return 0;
    },
  );
}

function isDiskFull(error: unknown): boolean {
  const { code, errno } = error as NodeJS.ErrnoException;
  return DISK_FULL.includes(code ?? errno);
}

/** PGlite hangs after such a failure. Exiting at once is safe: the next start replays its log. */
function exitingWhere<Some extends Operation>(
  isFatal: (error: unknown) => boolean,
  operation: Some,
): Some {
  const guarded = (...args: never[]): unknown => {
    try {
      return operation(...args);
    } catch (error) {
      if (!isFatal(error)) throw error;
      const cause = isDiskFull(error)
        ? 'is full. Free some space'
        : `failed (${String(error)}). Check it`;
      console.error(
        `The disk that holds DATA_DIR ${cause}, and start again. All that was acknowledged is stored.`,
      );
      process.exit(1);
    }
  };
  return guarded as Some;
}

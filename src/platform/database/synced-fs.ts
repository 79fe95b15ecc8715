import { closeSync, fsyncSync, openSync, statSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface OpenFile {
  /** Node's descriptor, which a folder lacks. */
  nfd?: number;
  node: unknown;
}

interface EmscriptenModule {
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: { fsync?: (file: OpenFile) => number };
  };
}

/** PGlite's own file system ignores fsync, so a power cut would take committed writes with it. */
export class SyncedFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const preRun = [...(emscriptenOpts.preRun ?? []), teachFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

function teachFsync(module: unknown): void {
  const { NODEFS } = module as EmscriptenModule;
  NODEFS.stream_ops.fsync = (file) => {
    if (file.nfd === undefined) syncPath(NODEFS.realPath(file.node));
    else fsyncSync(file.nfd);
    return 0;
  };
}

export function syncPath(path: string): void {
  const isFolder = statSync(path).isDirectory();
  // Windows cannot open a folder, and journals its entries anyway.
  if (isFolder && process.platform === 'win32') return;
  const file = openSync(path, isFolder ? 'r' : 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

import { chunk, omit } from 'es-toolkit';
import { readSheets } from '../../../../platform/sheets/read-sheets';
import type { CodePage } from '../../../../platform/sheets/sheet';
import type { FileFault } from '../layout/file-fault';
import type { Line, LineShape } from '../layout/line';
import type { ImportKind } from '../layout/meanings';
import { readLayout, type Layout } from '../layout/read-layout';
import type { LayoutSettings } from '../layout/settings';
import { guessKind } from '../layout/sheets/guess-kind';
import { MOST_FAULTS_LISTED } from '../limits';
import { packView, type PackedView } from './sheet-windows';

// This runs in a thread of its own.

const LINES_IN_A_BATCH = 2000;

export interface FileRequest extends LayoutSettings {
  /** By default, what the file looks like. */
  kind?: ImportKind;
  encoding?: CodePage;
  isPreview: boolean;
}

/** Lines come in batches of JSON, since taking them all in at once would hold up the server's thread. */
export interface PackedFile extends Omit<Layout, 'lines' | 'views'> {
  kind: ImportKind;
  batches: string[];
  /** The first of them. */
  faults: FileFault[];
  faultCount: number;
  /** Empty, but for a preview. */
  views: PackedView[];
}

export interface Batch {
  shapes: LineShape[];
  lines: (Omit<Line, 'shape'> & { shape: number })[];
}

export async function readInThread(bytes: Uint8Array, request: FileRequest): Promise<PackedFile> {
  const sheets = await readSheets(bytes, { encoding: request.encoding });
  const kind = request.kind ?? guessKind(sheets, request);
  const layout = readLayout(sheets, kind, request);
  return {
    ...omit(layout, ['lines']),
    kind,
    batches: chunk(layout.lines, LINES_IN_A_BATCH).map(pack),
    faults: layout.faults.slice(0, MOST_FAULTS_LISTED),
    faultCount: layout.faults.length,
    views: request.isPreview ? layout.views().map(packView) : [],
  };
}

function pack(lines: Line[]): string {
  const shapes = new Map<LineShape, number>();
  const packed = lines.map((line) => {
    if (!shapes.has(line.shape)) shapes.set(line.shape, shapes.size);
    return { ...line, shape: shapes.get(line.shape)! };
  });
  return JSON.stringify({ shapes: [...shapes.keys()], lines: packed } satisfies Batch);
}

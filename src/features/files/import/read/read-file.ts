import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { inThread } from '../../../../platform/threads/off-thread';
import type { Line } from '../layout/line';
import type { Batch, FileRequest, PackedFile, readInThread } from './read-in-thread';

const read = inThread<typeof readInThread>(
  'features/files/import/read/read-in-thread',
  'readInThread',
);

export interface ReadFile extends Omit<PackedFile, 'batches'> {
  lines: Line[];
}

export async function readFile(
  clubId: string,
  bytes: Uint8Array,
  request: FileRequest,
): Promise<ReadFile> {
  const { batches, ...file } = await read(clubId, bytes, request);
  const all: Line[] = [];
  await forEachInSlices(batches, (batch) => {
    const { shapes, lines } = JSON.parse(batch) as Batch;
    for (const line of lines) all.push({ ...line, shape: shapes[line.shape]! });
  });
  return { ...file, lines: all };
}

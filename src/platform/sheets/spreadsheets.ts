import { offThread } from '../threads/off-thread';
import type { readSheets } from './read-sheets';
import type { writeSheets } from './write-sheets';

export const readSpreadsheet = offThread<typeof readSheets>(
  'platform/sheets/read-sheets',
  'readSheets',
);
export const writeSpreadsheet = offThread<typeof writeSheets>(
  'platform/sheets/write-sheets',
  'writeSheets',
);

import { offThread } from '../threads/off-thread';
import type { readSheets } from './read-sheets';

export const readSpreadsheet = offThread<typeof readSheets>(
  'platform/sheets/read-sheets',
  'readSheets',
);

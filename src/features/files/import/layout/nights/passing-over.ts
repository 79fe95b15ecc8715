import { sum } from 'es-toolkit';
import { nameKey } from '../../../../players/name-keys';
import type { Line } from '../line';
import { isTotalAlone, scoresOf } from '../lines/line-scores';
import type { ReadSheet, ReadTable } from '../sheets/read-sheet';

export const totalOf = (line: Line): number => sum(scoresOf(line).map((score) => score ?? NaN));

export const playerOf = ({ texts }: Line): string => nameKey(texts.Player ?? '');

export function hasTotalsAlone({ lines }: ReadTable): boolean {
  return lines.length > 0 && lines.every(isTotalAlone);
}

/** But for the rows that the secretary says are results. */
export function passOver({ sheet }: ReadSheet, table: ReadTable, lines: Line[]): void {
  const gone = new Set(lines.filter(({ number }) => !sheet.choices.dataRows.has(number)));
  table.lines = table.lines.filter((line) => !gone.has(line));
  for (const { number } of gone) table.roles.set(number, 'summary');
  for (const { number } of table.lines) table.roles.set(number, 'data');
}

export function markIfAllSummary(read: ReadSheet): void {
  const { tables, faults } = read;
  const isSpent = tables.every((table) => table.lines.length + table.faults.length === 0);
  const hasSummary = tables.some(({ roles }) => [...roles.values()].includes('summary'));
  if (isSpent && hasSummary && faults.length === 0) read.unread = 'summary';
}

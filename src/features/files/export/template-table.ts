import { range } from 'es-toolkit';
import type { Column, Table } from '../../../platform/sheets/sheet';
import type { ImportKind } from '../import/layout/meanings';

const GAMES = range(1, 7).map((game) => `Game ${game}`);

const HEADINGS: Record<ImportKind, string[]> = {
  results: ['Date', 'Player', ...GAMES, 'Guest', 'Tournament', 'Trophy'],
  players: ['Name', 'Member No', 'Email', 'Guest', 'Left'],
  honours: ['Year', 'Trophy', 'Winner'],
};
const TITLES = { results: 'Results', players: 'Roster', honours: 'Past winners' };

/** It has no example rows, since one that was left in would be imported. */
export function templateTable(kind: ImportKind): Table {
  const columns = HEADINGS[kind].map((heading): Column => ({ heading }));
  return { title: TITLES[kind], columns, rows: [] };
}

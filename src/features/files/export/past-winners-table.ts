import type { Db } from '../../../platform/database/database';
import type { Table } from '../../../platform/sheets/sheet';
import { yearInWords } from '../../results/past-winners/board-year';
import { loadPastWinners } from '../../results/past-winners/past-winner-store';
import { THE_SHIELD } from '../../results/past-winners/trophy-names';
import { columnsOf, loadRoster } from './roster-table';

export async function pastWinnersTable(db: Db, clubId: string): Promise<Table> {
  const { memberNos } = await loadRoster(db, clubId);
  return {
    title: 'Past winners',
    columns: columnsOf('Year', 'Trophy', 'Winner', 'Member No'),
    rows: (await loadPastWinners(db, clubId)).map((winner) => [
      yearInWords(winner),
      winner.trophy ?? THE_SHIELD,
      winner.shownName,
      winner.playerId && memberNos.get(winner.playerId)!,
    ]),
  };
}

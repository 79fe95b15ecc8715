import { difference, isSubset } from 'es-toolkit';
import { Problem } from '../../../platform/http/problem';
import { playsIn } from '../entries/entrants';
import type { Entrant } from '../entries/entries.queries';
import { selectPadSeating } from '../play/play.queries';
import type { Tournament } from '../tournament.entity';
import type { SeatingWrite } from './seat-store';
import type { GameSeatingDto, TableSeatingDto } from './seating.dto';

const IF_WRONG = 'If the pad is wrong, move or void it under Progress.';

interface Room {
  tournament: Tournament;
  entrants: Map<string, Entrant>;
  /** The game's seating until now. */
  before: TableSeatingDto[];
}

/**
 * A table must keep those who played there, and takes a latecomer until its pad is finished. One
 * who was marked absent can be seated elsewhere, and then leaves that pad. One who has since
 * withdrawn keeps a seat that is not shown. A pad with no turn gives way.
 */
export async function keepPlayedTables(
  { db, access, pads }: SeatingWrite,
  { tournament, entrants, before }: Room,
  { game, tables }: GameSeatingDto,
): Promise<TableSeatingDto[]> {
  const at = (some: TableSeatingDto[], table: number): string[] =>
    some.find((each) => each.table === table)?.playerIds ?? [];
  const unshown = new Map<number, string[]>();

  for (const pad of await selectPadSeating(db, { tournamentId: tournament.id, game })) {
    const { table, playerIds, absentIds } = pad;
    const place = { tournamentId: tournament.id, game, table };
    const wanted = at(tables, table);
    const withdrawn = playerIds.filter((playerId) => !playsIn(entrants.get(playerId)!, game));
    const leaving = difference(playerIds, [...wanted, ...withdrawn]);
    const joining = difference(wanted, [...playerIds, ...at(before, table)]);
    const losesPlayers = leaving.length === playerIds.length || !isSubset(absentIds, leaving);
    if (losesPlayers && pad.isUnplayed) {
      const which = { tournamentId: tournament.id, games: [game], tables: [table] };
      await pads.voidUnplayed(db, access, which, 'The table was seated again.');
      continue;
    }
    if (losesPlayers) {
      const detail = `Table ${table} has begun game ${game}, so those on its pad stay there.`;
      throw Problem.conflict('has-pad', `${detail} ${IF_WRONG}`);
    }
    if (joining.length > 0 && pad.isFinished) {
      const detail = `Table ${table} has finished game ${game}, so nobody can join it.`;
      throw Problem.conflict('has-pad', `${detail} ${IF_WRONG}`);
    }
    if (leaving.length > 0) await pads.releaseAbsent(db, access, place, leaving);
    unshown.set(table, withdrawn);
  }
  return tables.map(({ table, playerIds }) => {
    return { table, playerIds: [...playerIds, ...(unshown.get(table) ?? [])] };
  });
}

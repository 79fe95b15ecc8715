import { Injectable } from '@nestjs/common';
import { difference, isSubset } from 'es-toolkit';
import { Database, type Db } from '../../platform/database/database';
import { Problem, refuseIfAny, type RequestFault } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { releaseAbsent } from '../pads/release-absent';
import {
  loadEntrants,
  NOT_ENTERED,
  playsIn,
  whyNotIn,
  type Entrant,
} from '../tournaments/entrants';
import {
  loadOpenTournament,
  loadTournament,
  refuseIfNoSuchGame,
} from '../tournaments/tournament-store';
import type { Tournament } from '../tournaments/tournament.entity';
import { loadPadsOfGame, loadSeating, reseat, seatingOf } from './seat-store';
import type { GameSeatingDto, TableSeatingDto } from './seating.dto';

type Entrants = Map<string, Entrant>;

/** Seating by hand, one game at a time. */
@Injectable()
export class SeatingService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async read(tournamentId: string, game: number): Promise<GameSeatingDto> {
    const { db } = this.database;
    const tournament = await loadTournament(db, tournamentId);
    refuseIfNoSuchGame(tournament, game);
    return seatingOf(await loadSeating(db, tournament), game);
  }

  seat(access: ClubAccess, tournamentId: string, seating: GameSeatingDto): Promise<GameSeatingDto> {
    const { game, tables } = seating;
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      refuseIfNoSuchGame(tournament, game);
      const entered = await loadEntrants(db, tournamentId);
      const entrants = new Map(entered.map((entrant) => [entrant.playerId, entrant]));
      refuseIfAny([...repeatedTableFaults(tables), ...seatFaults(seating, entrants)]);

      const kept = await keepPlayedTables(db, access, tournament, seating, entrants);
      await reseat(db, tournamentId, [game], [{ game, tables: kept }]);
      const summary = `Seated game ${game} of ${tournament.name} by hand.`;
      return {
        answer: seatingOf(await loadSeating(db, tournament), game),
        change: { action: 'seating.edited', summary, tournamentId, game, leavesResults: true },
      };
    });
  }
}

function repeatedTableFaults(tables: TableSeatingDto[]): RequestFault[] {
  return tables.flatMap(({ table }, index) => {
    if (tables.findIndex((other) => other.table === table) === index) return [];
    return [{ path: ['tables', index, 'table'], detail: `Table ${table} is given twice.` }];
  });
}

function seatFaults({ game, tables }: GameSeatingDto, entrants: Entrants): RequestFault[] {
  const seated = new Set<string>();
  const whyNot = (playerId: string): string | null => {
    const entrant = entrants.get(playerId);
    if (!entrant) return NOT_ENTERED;
    if (seated.has(playerId)) return `${entrant.name} is given two seats.`;
    seated.add(playerId);
    return whyNotIn(entrant, game);
  };
  return tables.flatMap(({ playerIds }, index) =>
    playerIds.flatMap((playerId, seat) => {
      const detail = whyNot(playerId);
      return detail ? [{ path: ['tables', index, 'playerIds', seat], detail }] : [];
    }),
  );
}

/**
 * A table with a pad must keep those who played there. One who was marked absent can be seated
 * elsewhere, and then leaves that pad. One who has since withdrawn keeps a seat that is not shown.
 */
async function keepPlayedTables(
  db: Db,
  access: ClubAccess,
  tournament: Tournament,
  { game, tables }: GameSeatingDto,
  entrants: Entrants,
): Promise<TableSeatingDto[]> {
  const before = seatingOf(await loadSeating(db, tournament), game).tables;
  const at = (some: TableSeatingDto[], table: number): string[] =>
    some.find((each) => each.table === table)?.playerIds ?? [];
  const unshown = new Map<number, string[]>();

  for (const { table, playerIds, absentIds } of await loadPadsOfGame(db, tournament, game)) {
    const wanted = at(tables, table);
    const withdrawn = playerIds.filter((playerId) => !playsIn(entrants.get(playerId)!, game));
    const leaving = difference(playerIds, [...wanted, ...withdrawn]);
    const joining = difference(wanted, [...playerIds, ...at(before, table)]);
    if (
      joining.length > 0 ||
      leaving.length === playerIds.length ||
      !isSubset(absentIds, leaving)
    ) {
      const detail = `Table ${table} has a pad for game ${game}, so its players cannot change.`;
      throw Problem.conflict('has-pad', detail);
    }
    if (leaving.length > 0)
      await releaseAbsent(db, access, { tournamentId: tournament.id, game, table }, leaving);
    unshown.set(table, withdrawn);
  }
  return tables.map(({ table, playerIds }) => {
    return { table, playerIds: [...playerIds, ...(unshown.get(table) ?? [])] };
  });
}

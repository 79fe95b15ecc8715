import { Injectable } from '@nestjs/common';
import { xor } from 'es-toolkit';
import { Database, type Db } from '../../platform/database/database';
import { Problem, refuseIfAny, type RequestFault } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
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
import { loadPadTables, loadSeating, reseat, seatingOf } from './seat-store';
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

      const kept = await keepPlayedTables(db, tournament, seating, entrants);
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

/** A table with a pad must stay as it is, down to the seats of those who have since withdrawn. */
async function keepPlayedTables(
  db: Db,
  tournament: Tournament,
  { game, tables }: GameSeatingDto,
  entrants: Entrants,
): Promise<TableSeatingDto[]> {
  const before = seatingOf(await loadSeating(db, tournament), game).tables;
  const at = (some: TableSeatingDto[], table: number): string[] =>
    some.find((each) => each.table === table)?.playerIds ?? [];
  const withdrawn = new Map<number, string[]>();

  for (const pad of seatingOf(await loadPadTables(db, tournament), game).tables) {
    const away = pad.playerIds.filter((playerId) => !playsIn(entrants.get(playerId)!, game));
    const wanted = at(tables, pad.table);
    const isAsPlayed = xor([...wanted, ...away], pad.playerIds).length === 0;
    const isAsDrawn = before.length > 0 && xor(wanted, at(before, pad.table)).length === 0;
    if (!isAsPlayed && !isAsDrawn) {
      const detail = `Table ${pad.table} has a pad for game ${game}, so its players must stay there.`;
      throw Problem.conflict('has-pad', detail);
    }
    withdrawn.set(pad.table, away);
  }
  return tables.map(({ table, playerIds }) => {
    return { table, playerIds: [...playerIds, ...(withdrawn.get(table) ?? [])] };
  });
}

import { Injectable } from '@nestjs/common';
import { difference, isEqual } from 'es-toolkit';
import { Database } from '../../../platform/database/database';
import { Problem, refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { chooseStagePlayers } from '../cuts/seating-by-hand';
import { admitToGame } from '../entries/enter-players';
import { loadEntrants, NOT_ENTERED, whyNotIn } from '../entries/entrants';
import type { Entrant } from '../entries/entries.queries';
import { PadChanges } from '../play/pad-changes.port';
import { dropKeptSeats, replaceKeptSeats } from '../removed-entries/kept-seats';
import { loadOpenTournament, loadTournament, refuseIfNoSuchGame } from '../tournament-store';
import { Draw } from './draw.entity';
import { keepPlayedTables } from './played-tables';
import { loadDrawState, loadSeating, reseat, seatingOf, seatsLeaveResults } from './seat-store';
import type { CalledGameDto, GameSeatingDto, SeatingDto, TableSeatingDto } from './seating.dto';

type Entrants = Map<string, Entrant>;

/** One game at a time: seating it by hand, and calling the room to it. */
@Injectable()
export class SeatingService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly pads: PadChanges,
  ) {}

  async read(tournamentId: string, game: number): Promise<GameSeatingDto> {
    const { db } = this.database;
    const tournament = await loadTournament(db, tournamentId);
    refuseIfNoSuchGame(tournament, game);
    return seatingOf(await loadSeating(db, tournament), game);
  }

  seat(
    access: ClubAccess,
    tournamentId: string,
    game: number,
    { tables, seen, admitLatecomers }: SeatingDto,
  ): Promise<GameSeatingDto> {
    const seating = { game, tables };
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      refuseIfNoSuchGame(tournament, game);
      const before = seatingOf(await loadSeating(db, tournament), game).tables;
      const isRetry = isSameSeating(tables, before);
      if (seen && !isSameSeating(seen, before) && !isRetry) {
        const detail = `Somebody has just changed the seats of game ${game}. Look at them again.`;
        throw Problem.conflict('seating-changed', detail);
      }
      const seatedIds = tables.flatMap(({ playerIds }) => playerIds);
      if (admitLatecomers) await admitToGame(db, tournamentId, seatedIds, game);
      const entered = await loadEntrants(db, tournamentId);
      const entrants = new Map(entered.map((entrant) => [entrant.playerId, entrant]));
      refuseIfAny([...repeatedTableFaults(tables), ...seatFaults(seating, entrants)]);

      const write = { db, access, pads: this.pads };
      await chooseStagePlayers(write, tournament, game, seatedIds);
      const kept = await keepPlayedTables(write, { tournament, entrants, before }, seating);
      await reseat(db, tournamentId, [game], [{ game, tables: kept }]);
      const brokenUp = difference(numbersOf(before), numbersOf(kept));
      if (kept.length > 0) await dropKeptSeats(db, tournamentId, game, brokenUp);
      else await replaceKeptSeats(db, tournamentId, [game], []);
      return {
        answer: seatingOf(await loadSeating(db, tournament), game),
        change: {
          action: 'seating.edited',
          ...inTournament(tournament),
          game,
          leavesResults: seatsLeaveResults(tournament),
        },
      };
    });
  }

  call(access: ClubAccess, tournamentId: string, game: number | null): Promise<CalledGameDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      if (game && seatingOf(await loadSeating(db, tournament), game).tables.length === 0) {
        throw Problem.conflict('not-drawn', `Game ${game} has no seats to call the room to.`);
      }
      const { calledGame } = await loadDrawState(db, tournamentId);
      if (calledGame === game) return { answer: { game }, change: null };

      await db.save(Draw, { tournamentId, calledGame: game });
      const call = { ...inTournament(tournament), called: game, before: calledGame };
      return {
        answer: { game },
        change: { action: 'seating.called', ...call, leavesResults: true },
      };
    });
  }
}

function numbersOf(tables: TableSeatingDto[]): number[] {
  return tables.map(({ table }) => table);
}

function isSameSeating(one: TableSeatingDto[], other: TableSeatingDto[]): boolean {
  const byTable = (tables: TableSeatingDto[]): Map<number, string[]> =>
    new Map(tables.map(({ table, playerIds }) => [table, playerIds]));
  return isEqual(byTable(one), byTable(other));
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

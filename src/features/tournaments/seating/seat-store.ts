import { groupBy } from 'es-toolkit';
import { Any } from 'typeorm';
import { insertMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import { Entry } from '../entries/entry.entity';
import type { PadChanges } from '../play/pad-changes.port';
import { selectPadSeating } from '../play/play.queries';
import type { KeptSeat } from '../removed-entries/removed-entry.entity';
import { Tournament } from '../tournament.entity';
import { Draw } from './draw.entity';
import { DrawnSeat } from './drawn-seat.entity';
import type { GameSeatingDto } from './seating.dto';
import { selectAllSeats, selectShownSeats, type SeatedTable } from './seats.queries';

/** A change of seats, under its club's lock. */
export interface SeatingWrite {
  db: Db;
  access: ClubAccess;
  pads: PadChanges;
}

/** A withdrawn player's seat is kept but not shown, so that taking it back needs no new draw. */
export async function loadSeating(db: Db, tournament: Tournament): Promise<GameSeatingDto[]> {
  return byGame(await selectShownSeats(db, tournament));
}

/** With the seats that are kept but not shown: those of the withdrawn, and of the removed. */
export async function loadAllSeats(db: Db, tournamentId: string): Promise<GameSeatingDto[]> {
  return byGame(await selectAllSeats(db, { tournamentId }));
}

/** Who is on each of the tournament's pads that has been played on, whether or not its game was drawn. */
export async function loadPadTables(db: Db, { id }: Tournament): Promise<GameSeatingDto[]> {
  const pads = await selectPadSeating(db, { tournamentId: id, game: null });
  return byGame(pads.filter(({ isUnplayed }) => !isUnplayed));
}

export function seatsIn(seating: GameSeatingDto[]): (KeptSeat & { playerId: string })[] {
  return seating.flatMap(({ game, tables }) =>
    tables.flatMap(({ table, playerIds }) =>
      playerIds.map((playerId, seat) => ({ game, table, seat, size: playerIds.length, playerId })),
    ),
  );
}

/** Empties the games, and seats those of them that `seating` has. It passes over anybody with no entry. */
export async function reseat(
  db: Db,
  tournamentId: string,
  emptied: number[],
  seating: GameSeatingDto[],
): Promise<void> {
  await db.delete(DrawnSeat, { tournamentId, game: Any(emptied) });
  const entered = new Set(
    (await db.findBy(Entry, { tournamentId })).map(({ playerId }) => playerId),
  );
  const seats = seatsIn(seating).filter(({ playerId }) => entered.has(playerId));
  await insertMany(
    db,
    DrawnSeat,
    seats.map((seat) => ({ ...seat, tournamentId })),
  );
}

export async function loadFirstDraw(db: Db, tournamentId: string): Promise<GameSeatingDto[]> {
  const select = { id: true, firstDraw: true };
  return (await db.findOneOrFail(Tournament, { select, where: { id: tournamentId } })).firstDraw!;
}

export async function loadDrawState(db: Db, tournamentId: string): Promise<Draw> {
  const stored = await db.findOneBy(Draw, { tournamentId });
  return stored ?? { tournamentId, method: null, calledGame: null, wildCards: [], replaced: null };
}

/** After a cut, a seat puts its player in that stage, and so is part of the results. */
export function seatsLeaveResults({ cuts }: Tournament): boolean {
  return cuts.length === 0;
}

export function seatingOf(games: GameSeatingDto[], game: number): GameSeatingDto {
  return games.find((seated) => seated.game === game) ?? { game, tables: [] };
}

function byGame(tables: SeatedTable[]): GameSeatingDto[] {
  return Object.entries(groupBy(tables, ({ game }) => game)).map(([game, ofGame]) => ({
    game: Number(game),
    tables: ofGame.map(({ table, playerIds }) => ({ table, playerIds })),
  }));
}

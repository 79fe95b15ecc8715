import { range } from 'es-toolkit';
import { replaceKeptSeats } from '../removed-entries/kept-seats';
import { Tournament } from '../tournament.entity';
import { refuseIfPlayed } from './draw-request';
import { Draw, type DrawFromGame } from './draw.entity';
import {
  loadAllSeats,
  loadDrawState,
  loadFirstDraw,
  reseat,
  seatsIn,
  type SeatingWrite,
} from './seat-store';

/** Puts a draw in place from its game on, and keeps what was there for an undo. */
export async function replaceDraw(
  { db, access, pads }: SeatingWrite,
  tournament: Tournament,
  draw: Pick<DrawFromGame, 'fromGame' | 'method' | 'seating'> & Partial<DrawFromGame>,
): Promise<void> {
  const { fromGame, method, firstDraw, calledGame = null } = draw;
  const tournamentId = tournament.id;
  const games = range(fromGame, tournament.games + 1);
  await refuseIfPlayed(db, tournament, fromGame);
  await pads.voidUnplayed(db, access, { tournamentId, games }, 'The tables were drawn again.');

  const before = await loadDrawState(db, tournamentId);
  const replaced: DrawFromGame = {
    fromGame,
    method: before.method,
    calledGame: before.calledGame,
    seating: (await loadAllSeats(db, tournamentId)).filter(({ game }) => games.includes(game)),
    firstDraw: await loadFirstDraw(db, tournamentId),
  };
  const seating = draw.seating.filter(({ game }) => games.includes(game));
  await reseat(db, tournamentId, games, seating);
  await replaceKeptSeats(db, tournamentId, games, seatsIn(seating));
  if (firstDraw) await db.update(Tournament, tournamentId, { firstDraw });
  await db.save(Draw, { tournamentId, method, calledGame, replaced });
}

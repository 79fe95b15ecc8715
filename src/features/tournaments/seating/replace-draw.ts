import { range, xor } from 'es-toolkit';
import { Problem } from '../../../platform/http/problem';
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
  const { fromGame, method, firstDraw, calledGame = null, wildCards } = draw;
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
    wildCards: before.wildCards,
    cutsAfter: tournament.cuts.map(({ afterGame }) => afterGame),
  };
  const seating = draw.seating.filter(({ game }) => games.includes(game));
  await reseat(db, tournamentId, games, seating);
  await replaceKeptSeats(db, tournamentId, games, seatsIn(seating));
  if (firstDraw) await db.update(Tournament, tournamentId, { firstDraw });
  await db.save(Draw, { tournamentId, method, calledGame, wildCards, replaced });
}

/** Seats that were drawn under other cuts come back only as far as the cuts agree. */
export function underPresentCuts({ cuts }: Tournament, replaced: DrawFromGame): DrawFromGame {
  const cutsAfter = cuts.map(({ afterGame }) => afterGame);
  const lastAgreed = Math.min(...xor(cutsAfter, replaced.cutsAfter ?? []));
  const seating = replaced.seating.filter(({ game }) => game <= lastAgreed);
  if (seating.length === replaced.seating.length) return replaced;
  if (seating.length > 0) return { ...replaced, seating, calledGame: null };
  const detail = `Those seats were drawn before the cut after game ${lastAgreed} was changed. Put the cuts back first, or draw again.`;
  throw Problem.conflict('cuts-changed', detail);
}

import { difference } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { playsIn } from '../entries/entrants';
import { Draw } from '../seating/draw.entity';
import { loadDrawState, loadSeating, reseat, type SeatingWrite } from '../seating/seat-store';
import type { Tournament } from '../tournament.entity';
import { loadMissingCards } from './cut-obstacles';
import { cutBefore, loadCuts, playersOf, type Cuts, type CutState } from './cut-state';
import { substituteSeats } from './substitute-seats';

/** Until a stage begins, seating it by hand chooses its players. Call it before the seats change. */
export async function chooseStagePlayers(
  write: SeatingWrite,
  tournament: Tournament,
  game: number,
  seatedIds: string[],
): Promise<void> {
  const cuts = await loadCuts(write.db, tournament);
  const state = cutBefore(cuts, game);
  if (!state || state.hasBegun || seatedIds.length === 0) return;
  await noteWildCards(write.db, cuts, state, seatedIds);
  if (game === state.fromGame) await carryToLaterGames(write, cuts, state, seatedIds);
}

/** One who is brought in without having qualified does not make the draw outdated. */
async function noteWildCards(
  db: Db,
  cuts: Cuts,
  state: CutState,
  seatedIds: string[],
): Promise<void> {
  const tournamentId = cuts.tournament.id;
  const idsOf = (contenders: string[]): string[] =>
    playersOf(cuts, contenders).map(({ playerId }) => playerId);
  const missing = await loadMissingCards(db, cuts, state.line.afterGame);
  const qualified = missing.length > 0 ? [] : idsOf(state.line.qualified);
  const inStage = idsOf([...state.staying, ...state.goingOut]);
  const { wildCards } = await loadDrawState(db, tournamentId);
  const kept = wildCards.filter((playerId) => inStage.includes(playerId));
  const added = difference(seatedIds, [...inStage, ...qualified]);
  await db.save(Draw, { tournamentId, wildCards: [...kept, ...added] });
}

async function carryToLaterGames(
  { db, access, pads }: SeatingWrite,
  { tournament, entrants }: Cuts,
  { fromGame, toGame }: CutState,
  seatedIds: string[],
): Promise<void> {
  const chosen = entrants.filter(({ playerId }) => seatedIds.includes(playerId));
  for (const { game, tables } of await loadSeating(db, tournament)) {
    if (game <= fromGame || game > toGame) continue;
    const before = tables.flatMap(({ playerIds }) => playerIds);
    const wanted = chosen.filter((each) => playsIn(each, game)).map(({ playerId }) => playerId);
    const leaving = new Set(difference(before, wanted));
    const newcomers = difference(wanted, before);
    if (leaving.size + newcomers.length === 0) continue;
    const which = { tournamentId: tournament.id, games: [game] };
    await pads.voidUnplayed(db, access, which, 'The table was seated again.');
    const seated = substituteSeats(tables, { leaving, newcomers, hasBegun: false });
    await reseat(db, tournament.id, [game], [{ game, tables: seated }]);
  }
}

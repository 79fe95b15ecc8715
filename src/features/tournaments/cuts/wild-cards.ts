import { difference } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { Draw } from '../seating/draw.entity';
import { loadDrawState } from '../seating/seat-store';
import { loadMissingCards } from './cut-obstacles';
import { cutBefore, playersOf, type Cuts } from './cut-state';

/**
 * Whoever is brought into a stage by hand without having qualified is a wild card, and so does not
 * make its draw outdated. `cuts` are as they stood before `seatedIds` were given their seats.
 */
export async function noteWildCards(
  db: Db,
  cuts: Cuts,
  game: number,
  seatedIds: string[],
): Promise<void> {
  const state = cutBefore(cuts, game);
  if (!state || state.hasBegun) return;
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

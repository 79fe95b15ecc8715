import { sql } from '../../../platform/database/sql';

/** All that one player has in these tournaments is to be another's. */
export interface Reassignment {
  tournamentIds: string[];
  fromId: string;
  toId: string;
}

const FROM_PLAYER = 'tournament_id = ANY($tournamentIds) AND player_id = $fromId';
const WHERE_OTHER_IS_ENTERED = 'SELECT tournament_id FROM entries WHERE player_id = $toId';

/** Where the other has no entry. Seats and cards follow by their foreign keys. */
export const moveEntries = sql<Reassignment>(`
  UPDATE entries SET player_id = $toId, apart_from = array_remove(apart_from, $toId)
  WHERE ${FROM_PLAYER} AND tournament_id NOT IN (${WHERE_OTHER_IS_ENTERED})`);

export const renameInApartFrom = sql<Reassignment>(`
  UPDATE entries
  SET apart_from = array_remove(array_replace(array_remove(apart_from, $toId), $fromId, $toId), player_id)
  WHERE tournament_id = ANY($tournamentIds) AND $fromId = ANY(apart_from)`);

/** Where the other has an entry of their own, removed or not, that one stands. */
export const moveRemovedEntries = sql<Omit<Reassignment, 'tournamentIds'>>(`
  UPDATE removed_entries SET player_id = $toId WHERE player_id = $fromId AND tournament_id NOT IN (
    ${WHERE_OTHER_IS_ENTERED} UNION SELECT tournament_id FROM removed_entries WHERE player_id = $toId)`);

export const renameInRemovedApartFrom = sql<Omit<Reassignment, 'tournamentIds'>>(`
  UPDATE removed_entries SET apart_from = array_remove(array_replace(apart_from, $fromId, $toId), player_id)
  WHERE $fromId = ANY(apart_from)`);

export const renameInWildCards = sql<Reassignment>(`
  UPDATE draws SET wild_cards = array_replace(wild_cards, $fromId, $toId)
  WHERE tournament_id = ANY($tournamentIds) AND $fromId = ANY(wild_cards)`);

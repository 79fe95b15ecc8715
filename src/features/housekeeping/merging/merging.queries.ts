import { sql } from '../../../platform/database/sql';
import type { EntryKey } from '../../tournaments/entries/entry.entity';
import { CARD_IS_COUNTED } from '../../tournaments/play/play.queries';
import type { PlayedDto } from '../roster.dto';

export interface PlacedCard {
  game: number;
  /** More than one for an imported total. */
  games: number;
  isAbsent: boolean;
  /** Null where it was imported. */
  table: number | null;
}

export const selectPlacedCards = sql<EntryKey, PlacedCard>(`
  SELECT c.game, c.games, c.status = 'absent' AS "isAbsent", pads.table_number AS "table"
  FROM cards c LEFT JOIN pads ON pads.id = c.pad_id
  WHERE c.tournament_id = $tournamentId AND c.player_id = $playerId ORDER BY c.game`);

export const selectSharedTournaments = sql<{ oneId: string; otherId: string }, { id: string }>(`
  SELECT tournament_id AS id FROM entries WHERE player_id = $oneId
  INTERSECT SELECT tournament_id FROM entries WHERE player_id = $otherId`);

/** Not those of an import that is still hidden: it is planned again after a merge. */
export const selectTournamentsOf = sql<{ playerId: string }, { id: string }>(`
  SELECT id FROM tournaments WHERE club_id IS NOT NULL AND id IN (
    SELECT tournament_id FROM entries WHERE player_id = $playerId
    UNION SELECT tournament_id FROM removed_entries WHERE player_id = $playerId)`);

export const selectPlayed = sql<{ playerId: string }, PlayedDto>(`
  SELECT count(DISTINCT t.id) AS nights, coalesce(sum(c.games), 0) AS games
  FROM cards c JOIN tournaments t ON t.id = c.tournament_id
  WHERE c.player_id = $playerId AND t.club_id IS NOT NULL AND ${CARD_IS_COUNTED}`);

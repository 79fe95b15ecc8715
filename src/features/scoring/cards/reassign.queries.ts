import { sql } from '../../../platform/database/sql';
import type { Reassignment } from '../../tournaments/bulk/reassign.queries';
import type { RevisedCard } from '../pads/pad-revision.entity';
import type { Pad } from '../pads/pad.entity';

export const selectPadsToReassign = sql<Reassignment, Pad & { revisedCards: RevisedCard[] }>(`
  SELECT id, tournament_id AS "tournamentId", game, table_number AS "table", revision, state, scorer,
    cards, play, unconfirmed,
    (SELECT cards FROM pad_revisions WHERE (pad_id, revision) = (pads.id, pads.revision)) AS "revisedCards"
  FROM pads WHERE id IN (
    SELECT pad_id FROM cards WHERE tournament_id = ANY($tournamentIds) AND player_id = $fromId)`);

/** Where the other has an entry already. Elsewhere the cards follow their entry, by its foreign key. */
export const moveCards = sql<Reassignment>(`
  UPDATE cards SET player_id = $toId
  WHERE tournament_id = ANY($tournamentIds) AND player_id = $fromId
    AND tournament_id IN (SELECT tournament_id FROM entries WHERE player_id = $toId)`);

import { sql } from '../../../platform/database/sql';
import type { Pad } from '../../scoring/pads/pad.entity';
import { IS_UNPLAYED } from '../../tournaments/play/play.queries';

export type PadState = Pick<Pad, 'game' | 'table' | 'state' | 'cards' | 'play' | 'unconfirmed'> & {
  isUnplayed: boolean;
};

/** A finished pad's steps are left out: they are most of its size, and show nothing here. */
export const selectPadStates = sql<{ tournamentId: string }, PadState>(`
  SELECT game, table_number AS "table", state, cards, unconfirmed, ${IS_UNPLAYED} AS "isUnplayed",
         CASE WHEN state = 'playing' THEN play END AS play
  FROM pads WHERE tournament_id = $tournamentId AND state <> 'void'`);

import { sql } from '../../../platform/database/sql';
import { IS_UNPLAYED } from '../../tournaments/play/play.queries';
import type { PadPlaceDto } from './previews.dto';

/** Those that hold figures, and will count once they are finished and confirmed. */
export const selectPendingPads = sql<{ id: string; games: number }, PadPlaceDto>(`
  SELECT game, table_number AS "table" FROM pads
  WHERE tournament_id = $id AND game <= $games AND NOT ${IS_UNPLAYED}
    AND (state = 'playing' OR state = 'finished' AND unconfirmed)
  ORDER BY game, table_number`);

import { sql } from '../../platform/database/sql';

/** As one value, since a large roster's rows would take longer to read than to compare. */
export const selectOtherNumbers = sql<{ clubId: string; id: string }, { numbers: string[] }>(`
  SELECT coalesce(json_agg(member_no), '[]') AS numbers FROM players
  WHERE club_id = $clubId AND merged_into IS NULL AND id <> $id AND member_no IS NOT NULL`);

export const takePlayersOutOfClub = sql<{ importId: string }>(
  'UPDATE players SET club_id = NULL WHERE import_id = $importId',
);

import { sql } from '../../../platform/database/sql';

/** For each tournament, a figure that rises with any write to any of its pads. */
export const selectRevisionSums = sql<
  { tournamentIds: string[] },
  { id: string; revisions: number }
>(`
  SELECT id, (SELECT coalesce(sum(revision), 0)::int FROM pads WHERE tournament_id = t.id) AS revisions
  FROM unnest($tournamentIds::uuid[]) AS t (id)`);

import { sql } from '../../../platform/database/sql';

/** Those that can still write then last so many days from `from`, or from their making if that is later. */
export const redateLinks = sql<{ tournamentId: string; from: Date; days: number }>(`
  UPDATE credentials SET expires_at = greatest(created_at, $from) + $days * interval '24 hours'
  WHERE tournament_id = $tournamentId AND kind = 'table' AND NOT read_only`);

/** Each lasts until then, and at least so many days from its making. One that has ended stays so. */
export const redateHelperCodes = sql<{ tournamentId: string; until: Date; days: number }>(`
  UPDATE credentials SET expires_at = greatest($until, created_at + $days * interval '24 hours')
  WHERE tournament_id = $tournamentId AND kind = 'helper' AND NOT read_only AND expires_at > now()`);

export const redateSignUpLink = sql<{ tournamentId: string; from: Date; days: number }>(`
  UPDATE credentials SET read_only = false,
    expires_at = greatest(created_at, $from) + $days * interval '24 hours'
  WHERE tournament_id = $tournamentId AND kind = 'sign-up'`);

export const makeLinksReadOnly = sql<{ tournamentId: string; until: Date }>(`
  UPDATE credentials SET read_only = true, expires_at = least(expires_at, $until)
  WHERE tournament_id = $tournamentId`);

export const makeLinksWritable = sql<{ linkIds: string[] }, { tournamentId: string }>(`
  UPDATE credentials SET read_only = false WHERE id = ANY($linkIds)
  RETURNING tournament_id AS "tournamentId"`);

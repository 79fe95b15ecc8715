import { sql } from '../../../platform/database/sql';
import type { SignUp } from './sign-up.entity';

export interface NamedSignUp extends SignUp {
  name: string;
  memberNo: string | null;
  /** On the roster, and not as a guest. */
  isMember: boolean;
  /** Another player on the roster has the same name. */
  hasNamesake: boolean;
  hostName: string | null;
}

/** In order, with those that have dropped out. */
export const selectSignUps = sql<{ tournamentId: string }, NamedSignUp>(`
  SELECT s.id, s.tournament_id AS "tournamentId", s.player_id AS "playerId",
         s.guest_name AS "guestName", s.host_id AS "hostId", s.ordinal,
         s.former_ordinal AS "formerOrdinal", s.dropped_at AS "droppedAt", s.changes,
         s.has_waited AS "hasWaited",
         coalesce(p.name, s.guest_name) AS name, p.member_no AS "memberNo", host.name AS "hostName",
         p.guest IS FALSE AS "isMember",
         EXISTS (SELECT FROM players other
                 WHERE (other.club_id, other.name_key) = (p.club_id, p.name_key)
                   AND other.id <> p.id AND other.merged_into IS NULL) AS "hasNamesake"
  FROM sign_ups s LEFT JOIN players p ON p.id = s.player_id LEFT JOIN players host ON host.id = s.host_id
  WHERE s.tournament_id = $tournamentId ORDER BY s.ordinal`);

export const selectGuestNames = sql<{ clubId: string }, { id: string; guestName: string }>(`
  SELECT s.id, guest_name AS "guestName" FROM sign_ups s JOIN tournaments t ON t.id = tournament_id
  WHERE club_id = $clubId AND guest_name IS NOT NULL`);

export const markWaiting = sql<{ tournamentIds: string[] }, never>(`
  UPDATE sign_ups SET has_waited = true WHERE NOT has_waited AND id IN (
    SELECT id FROM (
      SELECT s.id, t.capacity, row_number() OVER (PARTITION BY t.id ORDER BY s.ordinal) AS place
      FROM sign_ups s JOIN tournaments t ON t.id = s.tournament_id
      WHERE t.id = ANY($tournamentIds) AND s.dropped_at IS NULL) listed
    WHERE place > capacity)`);

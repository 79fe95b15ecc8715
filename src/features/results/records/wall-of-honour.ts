import { STANDARD_RULE_SETS } from '../../../domain/rules/standard-rule-sets';
import type { Db } from '../../../platform/database/database';
import { loadClub } from '../../clubs/clubs.service';
import type { ClubAccess } from '../../identity/access/club-access';
import { COUNTS } from '../../tournaments/play/counted-cards';
import type { WallDto, WallGameDto } from './records.dto';

const MOST_ON_A_SIDE = 1000;

/** A variation counts where it scores just as stc does. */
export async function loadWall(db: Db, access: ClubAccess): Promise<WallDto> {
  const { id, wallHigh, wallLow } = await loadClub(db, access);
  const side = (reaches: '>=' | '<=', limit: number): Promise<WallGameDto[]> =>
    db.query(
      `SELECT c.player_id AS "playerId", p.name, c.score, t.date, t.id AS "tournamentId",
              t.name AS tournament, c.game
       FROM tournaments t JOIN cards c ON c.tournament_id = t.id JOIN players p ON p.id = c.player_id
       WHERE t.club_id = $1 AND t.scoring = scoring_of($2) AND ${COUNTS}
         AND c.games = 1 AND c.score ${reaches} $3
       ORDER BY c.score ${reaches === '>=' ? 'DESC' : 'ASC'}, t.date, c.game, p.search_key
       LIMIT ${MOST_ON_A_SIDE}`,
      [id, JSON.stringify(STANDARD_RULE_SETS.stc), limit],
    );
  return { wallHigh, wallLow, high: await side('>=', wallHigh), low: await side('<=', wallLow) };
}

import { withDefaults } from '../../../domain/rules/rule-set';
import { scoreAlike } from '../../../domain/rules/score-alike';
import { STANDARD_RULE_SETS } from '../../../domain/rules/standard-rule-sets';
import type { Db } from '../../../platform/database/database';
import { loadClub } from '../../clubs/club-store';
import type { ClubAccess } from '../../identity/access/club-access';
import { selectRulesInUse } from '../../tournaments/tournaments.queries';
import type { WallDto } from './records.dto';
import { selectAnySingleGame, selectHighGames, selectLowGames } from './records.queries';

/** A variation counts where it scores just as stc does. */
export async function loadWall(db: Db, access: ClubAccess): Promise<WallDto> {
  const { id: clubId, wallHigh, wallLow } = await loadClub(db, access);
  const ruleSets = (await selectRulesInUse(db, { clubId }))
    .map(({ rules }) => rules)
    .filter((rules) => scoreAlike(withDefaults(rules), STANDARD_RULE_SETS.stc));
  const high = await selectHighGames(db, { clubId, ruleSets, limit: wallHigh });
  const low = await selectLowGames(db, { clubId, ruleSets, limit: wallLow });
  const hasGames = (await selectAnySingleGame(db, { clubId, ruleSets })).length > 0;
  return { wallHigh, wallLow, hasGames, high, low };
}

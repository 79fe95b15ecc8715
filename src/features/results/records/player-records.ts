import { groupBy } from 'es-toolkit';
import { recordOf, type RecordCard } from '../../../domain/ranking/player-record';
import { withDefaults } from '../../../domain/rules/rule-set';
import { scoringKey } from '../../../domain/rules/score-alike';
import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPlayer } from '../../players/player-store';
import type { PlayerRecordsDto, UnderRulesDto } from './records.dto';
import { selectPlayersTournaments, type PlayersTournament } from './records.queries';

export async function loadRecords(
  db: Db,
  access: ClubAccess,
  playerId: string,
): Promise<PlayerRecordsDto> {
  const { name } = await loadPlayer(db, access, playerId);
  const records = Object.values(await tournamentsByScoring(db, playerId)).map((tournaments) => {
    const about = new Map(
      tournaments.map(({ tournamentId, tournament, date }) => [tournamentId, { tournament, date }]),
    );
    const { best, form, ...record } = recordOf(cardsOf(tournaments));
    return {
      ...rulesOf(tournaments),
      ...record,
      best: best && { ...best, ...about.get(best.tournamentId)! },
      form: form.map((tournament) => ({ ...tournament, ...about.get(tournament.tournamentId)! })),
    };
  });
  return { playerId, name, records: records.sort((a, b) => b.games - a.games) };
}

/** Grouped by how their rules score, so that no figure mixes two rule sets. */
async function tournamentsByScoring(
  db: Db,
  playerId: string,
): Promise<Record<string, PlayersTournament[]>> {
  const tournaments = await selectPlayersTournaments(db, { playerId });
  return groupBy(tournaments, ({ rules }) => scoringKey(withDefaults(rules)));
}

function cardsOf(tournaments: PlayersTournament[]): RecordCard[] {
  return tournaments.flatMap(({ cards }) => cards);
}

function rulesOf(tournaments: PlayersTournament[]): UnderRulesDto {
  const { id, name, measure } = tournaments.at(-1)!.rules;
  return { ruleSet: id, ruleSetName: name, measure };
}

import { groupBy } from 'es-toolkit';
import { headToHead, recordOf, type RecordCard } from '../../../domain/ranking/player-record';
import { withDefaults } from '../../../domain/rules/rule-set';
import { scoringKey } from '../../../domain/rules/score-alike';
import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPlayer } from '../../players/player-store';
import type { HeadToHeadDto, PlayerRecordsDto, UnderRulesDto } from './records.dto';
import { selectPlayersTournaments, type PlayersTournament } from './records.queries';

export async function loadRecords(
  db: Db,
  access: ClubAccess,
  playerId: string,
): Promise<PlayerRecordsDto> {
  const { name } = await loadPlayer(db, access, playerId);
  const records = Object.values(await nightsByScoring(db, playerId)).map((nights) => {
    const about = new Map(
      nights.map(({ tournamentId, tournament, date }) => [tournamentId, { tournament, date }]),
    );
    const { best, form, ...record } = recordOf(cardsOf(nights));
    return {
      ...rulesOf(nights),
      ...record,
      best: best && { ...best, ...about.get(best.tournamentId)! },
      form: form.map((night) => ({ ...night, ...about.get(night.tournamentId)! })),
    };
  });
  return { playerId, name, records: records.sort((a, b) => b.games - a.games) };
}

export async function loadHeadToHead(
  db: Db,
  access: ClubAccess,
  playerId: string,
  rivalId: string,
): Promise<HeadToHeadDto> {
  const player = { playerId, name: (await loadPlayer(db, access, playerId)).name };
  const rival = { playerId: rivalId, name: (await loadPlayer(db, access, rivalId)).name };
  const theirs = await nightsByScoring(db, rivalId);
  const meetings = Object.entries(await nightsByScoring(db, playerId)).map(([scoring, nights]) => ({
    ...rulesOf(nights),
    ...headToHead(cardsOf(nights), cardsOf(theirs[scoring] ?? [])),
  }));
  const haveMet = meetings.filter(({ nights }) => nights.won + nights.level + nights.lost > 0);
  return { player, rival, meetings: haveMet };
}

/** Grouped by how their rules score, so that no figure mixes two rule sets. */
async function nightsByScoring(
  db: Db,
  playerId: string,
): Promise<Record<string, PlayersTournament[]>> {
  const nights = await selectPlayersTournaments(db, { playerId });
  return groupBy(nights, ({ rules }) => scoringKey(withDefaults(rules)));
}

function cardsOf(nights: PlayersTournament[]): RecordCard[] {
  return nights.flatMap(({ cards }) => cards);
}

function rulesOf(nights: PlayersTournament[]): UnderRulesDto {
  const { id, name, measure } = nights.at(-1)!.rules;
  return { ruleSet: id, ruleSetName: name, measure };
}

import { groupBy } from 'es-toolkit';
import { headToHead } from '../../../domain/ranking/head-to-head';
import { recordOf, type RecordCard } from '../../../domain/ranking/player-record';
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

export async function loadHeadToHead(
  db: Db,
  access: ClubAccess,
  playerId: string,
  rivalId: string,
): Promise<HeadToHeadDto> {
  const player = { playerId, name: (await loadPlayer(db, access, playerId)).name };
  const rival = { playerId: rivalId, name: (await loadPlayer(db, access, rivalId)).name };
  const theirs = await tournamentsByScoring(db, rivalId);
  const meetings = Object.entries(await tournamentsByScoring(db, playerId)).map(
    ([scoring, tournaments]) => ({
      ...rulesOf(tournaments),
      ...headToHead(cardsOf(tournaments), cardsOf(theirs[scoring] ?? [])),
    }),
  );
  const haveMet = meetings.filter(({ nights }) => nights.won + nights.level + nights.lost > 0);
  return { player, rival, meetings: haveMet };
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

import { groupBy } from 'es-toolkit';
import { headToHead, recordOf, type RecordCard } from '../../../domain/ranking/player-record';
import type { Db } from '../../../platform/database/database';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPlayer } from '../../players/players.service';
import { COUNTS } from '../../tournaments/play/counted-cards';
import type { HeadToHeadDto, NightDto, PlayerRecordsDto, UnderRulesDto } from './records.dto';

type Night = NightDto & UnderRulesDto & { scoring: string; cards: RecordCard[] };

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
async function nightsByScoring(db: Db, playerId: string): Promise<Record<string, Night[]>> {
  const nights = await db.query<Night[]>(
    `SELECT t.id AS "tournamentId", t.name AS tournament, t.date, t.scoring,
            t.rules->>'id' AS "ruleSet", t.rules->>'name' AS "ruleSetName", t.rules->>'measure' AS measure,
            json_agg(json_build_object(
              'tournamentId', t.id, 'padId', c.pad_id, 'game', c.game, 'games', c.games,
              'score', c.score, 'points', c.points, 'baluts', c.baluts, 'boxes', c.boxes
            ) ORDER BY c.game) AS cards
     FROM cards c JOIN tournaments t ON t.id = c.tournament_id
     WHERE c.player_id = $1 AND t.club_id IS NOT NULL AND ${COUNTS}
     GROUP BY t.id ORDER BY t.date, t.created_at`,
    [playerId],
  );
  return groupBy(nights, ({ scoring }) => scoring);
}

function cardsOf(nights: Night[]): RecordCard[] {
  return nights.flatMap(({ cards }) => cards);
}

function rulesOf(nights: Night[]): UnderRulesDto {
  const { ruleSet, ruleSetName, measure } = nights.at(-1)!;
  return { ruleSet, ruleSetName, measure };
}

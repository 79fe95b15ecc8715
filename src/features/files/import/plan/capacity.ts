import { groupBy, sumBy } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import { refuseOverCapacity, refuseOverSeasonCapacity } from '../../../clubs/capacity';
import { refuseFullRoster } from '../../../players/players.service';
import { refuseIfClubFull, refuseIfSeasonFull } from '../../../tournaments/checks/capacity';
import { countsOf, type Plan } from './plan';

/** Refuses a plan that would take the club, or one of its seasons, past a limit. */
export async function refuseIfNoRoom(db: Db, clubId: string, plan: Plan): Promise<void> {
  const { players, tournaments, cards } = countsOf(plan);
  if (players > 0) refuseFullRoster(plan.knownPlayers.length + players);
  await refuseIfClubFull(db, clubId, { tournaments, cards });
  const seasons = plan.newSeasons.length;
  if (seasons > 0) refuseOverCapacity('seasons', plan.knownSeasons.length + seasons);
  const inSeasons = plan.tournaments.filter(({ tournament }) => tournament.seasonId);
  const bySeason = groupBy(inSeasons, ({ tournament }) => tournament.seasonId!);
  for (const [seasonId, ofSeason] of Object.entries(bySeason)) {
    const joining = sumBy(ofSeason, (planned) => planned.cards.length);
    const made = plan.newSeasons.find(({ id }) => id === seasonId);
    if (made) refuseOverSeasonCapacity(made.name, joining);
    else await refuseIfSeasonFull(db, seasonId, joining);
  }
}

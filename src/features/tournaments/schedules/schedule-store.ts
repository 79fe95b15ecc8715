import { isEqual } from 'es-toolkit';
import { In } from 'typeorm';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { Season } from '../../seasons/season.entity';
import { refuseIfClubFull, refuseIfSeasonFull } from '../checks/capacity';
import { refuseIfTooLarge } from '../checks/limits';
import { keepOneRuleSet } from '../checks/one-rule-set';
import { countCards } from '../play/counted-cards';
import { startFromClubsPrizes } from '../prize-lists/prize-list-store';
import { noteWhoWaits } from '../sign-ups/sign-up-store';
import { Tournament } from '../tournament.entity';
import { ARRANGEMENTS } from './arrangements';
import type { ScheduleStep } from './schedule-plan';

const ADVICE =
  'Choose the same rules, or let the Shield go by placings. To correct the rules of a whole season, rescore it under Rules at the desk.';

/** Says whether there was anything to store. */
export async function storeSteps(db: Db, season: Season, steps: ScheduleStep[]): Promise<boolean> {
  const withOutcome = (outcome: ScheduleStep['outcome']): Tournament[] =>
    steps.filter((step) => step.outcome === outcome).map(({ tournament }) => tournament);
  const [added, removed] = [withOutcome('added'), withOutcome('removed')];
  const edited = steps.filter(({ before, tournament }) => before && !isEqual(before, tournament));
  if (added.length + removed.length + edited.length === 0) return false;

  for (const { before, tournament, entries } of edited)
    if (tournament.games > before!.games) refuseIfTooLarge(entries, tournament.games);
  await db.delete(Tournament, { id: In(removed.map(({ id }) => id)) });
  await refuseIfClubFull(db, season.clubId, { tournaments: added.length });
  await refuseIfTooManyCards(db, season, withOutcome('joined'));
  await startFromClubsPrizes(db, season.clubId, added);
  await db.insert(Tournament, added);
  await updateMany(
    db,
    Tournament,
    ['name', 'games', 'rules', 'seasonId', 'scheduledAs', 'recurrence', ...ARRANGEMENTS],
    edited.map(({ tournament }) => tournament),
  );
  await noteWhoWaits(
    db,
    edited.map(({ tournament }) => tournament.id),
  );
  await keepOneRuleSet(db, [season.id], ADVICE);
  return true;
}

export async function refuseIfTooManyCards(
  db: Db,
  season: Season,
  joining: Tournament[],
): Promise<void> {
  if (joining.length === 0) return;
  const ids = joining.map(({ id }) => id);
  await refuseIfSeasonFull(db, season.id, await countCards(db, ids));
}

import type { ImportReportDto } from '../imports.dto';
import { countsOf, type Plan } from './plan';

const MOST_NAMED = 1000;
const MOST_NOTES = 100;

type Ignored = Pick<ImportReportDto, 'ignoredColumns' | 'ignoredSheets'>;

export function reportOn(plan: Plan, ignored: Ignored): ImportReportDto {
  return {
    id: null,
    created: countsOf(plan),
    updatedPlayers: plan.updatedPlayers.length,
    alreadyStored: plan.alreadyStored,
    idleRows: plan.idleRows,
    ...ignored,
    newPlayers: plan.newPlayers.slice(0, MOST_NAMED).map(({ name }) => name),
    tournaments: plan.tournaments
      .slice(0, MOST_NAMED)
      .map(({ tournament: { date, name }, season, outcome, cards }) => {
        return { date, name, season, outcome, cards: cards.length };
      }),
    newSeasons: plan.newSeasons.map(({ name }) => name),
    similarNames: plan.similarNames,
    notes: plan.notes.slice(0, MOST_NOTES),
  };
}

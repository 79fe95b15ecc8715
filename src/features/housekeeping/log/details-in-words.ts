import { isEqual, isPlainObject } from 'es-toolkit';
import { placingInWords, type Placing } from '../../../domain/ranking/away';
import type { Cut } from '../../../domain/ranking/stages';
import { ROW_NAMES } from '../../../domain/rules/rows';
import type { BalutScore, Band, Incentive, Jackpot } from '../../../domain/rules/rule-set';
import { standardRuleSet } from '../../../domain/rules/standard-rule-sets';
import { fieldInWords } from '../../../platform/http/field-words';
import { day, isId } from '../../../platform/http/fields';
import { dayInWords } from '../../clubs/day-in-words';
import { recurrenceInWords } from '../../tournaments/schedules/recurrence-in-words';

/** The pages' labels, where they are not just the field's name as words. */
const LABELS: Record<string, string> = {
  apartFrom: 'Kept apart from',
  away: 'Away match',
  balutPoints: 'Points for 1 to 4 Baluts',
  balutScore: 'A Balut scores',
  bestOf: 'Best nights that count',
  capacity: 'Places',
  card: 'Result',
  categoryIds: 'Categories',
  confirmPads: 'Pads must be confirmed',
  countsForShield: 'Counts for the Shield',
  cutsBy: 'Who goes on at a cut',
  endsOn: 'Last day',
  fromGame: 'Plays from game',
  guestOnRoster: 'Guest on the roster',
  guessPoints: 'Points for a right guess',
  jackpotChecked: "Jackpot's minimums and stakes match the club's score card",
  keepsTable: 'Keep at table',
  lastGame: 'Withdrawn after game',
  minEvents: 'Fewest nights',
  minGames: 'Fewest games',
  rrule: 'Repeats',
  ruleSet: 'Rules',
  slug: 'Address',
  starter: 'Starts each round',
  startsAt: 'Start time',
  startsOn: 'First day',
  teamSize: 'Cards that a team counts',
  visibility: 'Who can read',
  wallHigh: 'Wall of Honour, from',
  wallLow: 'Wall of Honour, up to',
};

const CHOICES: Record<string, Record<string, string>> = {
  method: { average: 'the best average game', total: 'the highest total' },
  starter: { same: 'the same player', best: 'the best of the last round' },
  visibility: { public: 'anyone' },
};

/** For the values that have a shape of their own. One in a list is given item by item. */
const SPELLINGS: Record<string, (value: never) => string | undefined> = {
  balutScore: ({ base, addPips }: BalutScore) => (addPips ? `${base} and its pips` : `${base}`),
  bands: ({ from, points }: Band) => `from ${from} earns ${points}`,
  cuts: ({ afterGame, places, carry }: Cut) =>
    `the best ${places} after game ${afterGame} (${carry ? 'scores carried' : 'from nothing'})`,
  incentives: ({ row, target, points }: Incentive) =>
    `${ROW_NAMES[row]} ${target === null ? 'unscratched' : `of ${target}`} earns ${points}`,
  jackpots: ({ row, minimum, stake }: Jackpot) => `${ROW_NAMES[row]} from ${minimum} for ${stake}`,
  rrule: recurrenceInWords,
  ruleSet: (id: string) => standardRuleSet(id)?.name,
};

/** What only a program has a use for. */
const UNSHOWN = ['revision'];

/** An entry's details as people read them, a line each. `names` has what its ids stand for. */
export function detailsInWords(details: object | null, names: Map<string, string>): string[] {
  function spell(field: string, value: unknown): string {
    if (value === null || value === undefined) return 'none';
    if (Array.isArray(value)) return value.map((each) => spell(field, each)).join(', ') || 'none';
    if (isEdit(value)) return `${spell(field, value.from)} → ${spell(field, value.to)}`;
    if (field === 'placings') {
      const placing = value as Placing;
      const name = placing.playerId ? spell('playerId', placing.playerId) : placing.team;
      return placingInWords({ ...placing, name });
    }
    const spelt = SPELLINGS[field]?.(value as never);
    if (spelt !== undefined) return spelt;
    if (isPlainObject(value)) return `(${lines(value).join('; ')})`;
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (isId(value)) return names.get(value) ?? 'one that is now deleted';
    if (day.accepts(value)) return dayInWords(value as string);
    const text = `${value as string | number}`;
    return Object.entries(CHOICES[field] ?? {}).find(([choice]) => choice === text)?.[1] ?? text;
  }

  function lines(fields: object): string[] {
    return Object.entries(fields)
      .filter(([field, value]) => value !== null && !UNSHOWN.includes(field))
      .filter(([, value]) => !isEdit(value) || !isEqual(value.from, value.to))
      .map(([field, value]) => `${LABELS[field] ?? fieldInWords(field)}: ${spell(field, value)}`);
  }

  return lines(details ?? {});
}

function isEdit(value: unknown): value is { from?: unknown; to: unknown } {
  return isPlainObject(value) && 'to' in value;
}

import { memoize } from 'es-toolkit';
import type { RuleSet } from '../../../../domain/rules/rule-set';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { nameKey } from '../../../players/name-keys';
import { memberNo } from '../../../players/players.dto';
import { MOST_ENTRIES } from '../../../tournaments/checks/limits';
import type { DateOrder } from '../imports.dto';
import { Cells, clip } from './cells';
import { dateReader, type DateReading } from './dates';
import type { Faults } from './faults';
import type { Line } from './headings';
import { textAt, type Layout } from './lines';
import { rangesOf, readFigures, type RowFigures } from './result-figures';

const SUMMARIES = /^((grand |sub-?)?totals?|sum|averages?|avg|mean):?$/i;

export const RESULTS_LAYOUT: Layout = {
  columns: [
    ...(['Date', 'Tournament', 'Player', 'Member No', 'Guest', 'Team'] as const),
    ...(['Game', 'Score', 'Games', 'Total', 'Points'] as const),
    ...(['Rule Set', 'Season', 'Trophy', 'Shield', 'Throw-off'] as const),
  ],
  isHeader: (header) =>
    header.has('Date') &&
    header.has('Player') &&
    (header.games.length > 0 ||
      (header.has('Game') && header.has('Score')) ||
      (header.has('Games') && header.has('Total'))),
  mayHoldData: (cells) => cells.some((cell) => /^\s*\d{2,4}([.,]0*)?\s*$/.test(cell)),
  needs: 'Date and Player, with Game and Score, or Game 1, Game 2 and so on, or Games and Total',
};

export interface ResultRow extends RowFigures {
  line: Line;
  date: string;
  tournament: string | null;
  rules: RuleSet;
  name: string;
  memberNo: string | null;
  guest?: boolean;
  team: string | null;
  season: string | null;
  trophy: string | null;
  shield: boolean | null;
  /** The player's place in a throw-off. */
  throwOff: number | null;
}

export interface Reading {
  /** For rows that name none. */
  rules: RuleSet | null;
  ruleSets: RuleSet[];
  dateOrder?: DateOrder;
}

/** The rows that hold a result. */
export async function readResultRows(
  lines: Line[],
  reading: Reading,
  faults: Faults,
): Promise<ResultRow[]> {
  const dates = new Set<string>();
  await forEachInSlices(lines, (line) => dates.add(textAt(line, 'Date')));
  const readDate = dateReader(dates, reading.dateOrder);
  const ranges = memoize(rangesOf);
  const rulesCalled = memoize((name: string) =>
    reading.ruleSets.find((rules) => [rules.id, nameKey(rules.name)].includes(nameKey(name))),
  );

  function rulesAt(cells: Cells): RuleSet | null {
    const name = cells.raw('Rule Set');
    if (name)
      return (
        rulesCalled(name) ?? cells.fault('Rule Set', `The club has no rule set "${clip(name)}".`)
      );
    return reading.rules ?? cells.fault('Rule Set', { code: 'rules-not-given' });
  }
  function dateAt(cells: Cells): string | null {
    const text = cells.raw('Date');
    const read: DateReading = text
      ? readDate(text)
      : {
          fault:
            'The date is missing. Each row needs its own, so unmerge the cells and fill it down.',
        };
    return 'date' in read ? read.date : cells.fault('Date', read.fault);
  }

  const rows: ResultRow[] = [];
  await forEachInSlices(lines, (line) => {
    const cells = new Cells(line, faults);
    const rules = rulesAt(cells);
    if (!rules) return;
    const figures = readFigures(cells, ranges(rules));
    if (figures.cards.length === 0 && figures.tournamentTotal === null && !cells.isFaulty) return;

    const date = dateAt(cells);
    const name = cells.raw('Player')
      ? cells.text('Player')
      : cells.fault('Player', 'The name is missing.');
    if (name && SUMMARIES.test(name))
      cells.fault('Player', `"${name}" looks like a summary, not a player. Remove the row.`);
    const details = {
      tournament: cells.text('Tournament'),
      memberNo: cells.text('Member No', memberNo),
      guest: cells.flag('Guest') ?? undefined,
      team: cells.text('Team'),
      season: cells.text('Season'),
      trophy: cells.text('Trophy'),
      shield: cells.flag('Shield'),
      throwOff: cells.whole('Throw-off', { least: 1, most: MOST_ENTRIES }),
    };
    if (date && name && !cells.isFaulty)
      rows.push({ line, date, name, rules, ...figures, ...details });
  });
  return rows;
}

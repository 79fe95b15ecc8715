import { memoize } from 'es-toolkit';
import type { RuleSet } from '../../../../domain/rules/rule-set';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { nameKey } from '../../../players/name-keys';
import { memberNo } from '../../../players/players.dto';
import { MOST_ENTRIES } from '../../../tournaments/checks/limits';
import { clip } from '../layout/file-fault';
import type { Line } from '../layout/line';
import { Cells } from './cells';
import type { Faults } from './faults';
import { rangesOf, readFigures, type RowFigures } from './result-figures';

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
}

/** The rows that hold a result. */
export async function readResultRows(
  lines: Line[],
  reading: Reading,
  faults: Faults,
): Promise<ResultRow[]> {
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
    if (!reading.rules && !cells.line.shape.sources['Rule Set']) {
      faults.add({ reason: { code: 'rules-not-given' } });
      return null;
    }
    return reading.rules ?? cells.fault('Rule Set', { code: 'rules-not-given' });
  }

  const rows: ResultRow[] = [];
  await forEachInSlices(lines, (line) => {
    const cells = new Cells(line, faults);
    const rules = rulesAt(cells);
    if (!rules) return;
    const figures = readFigures(cells, ranges(rules));

    // The layout has the fault of a date that is left out.
    const date = line.texts.Date;
    const name = cells.raw('Player')
      ? cells.text('Player')
      : cells.fault('Player', 'The name is missing.');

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

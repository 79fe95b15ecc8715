import { memoize } from 'es-toolkit';
import type { RuleSet } from '../../../../domain/rules/rule-set';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { memberNo } from '../../../players/players.dto';
import { MOST_ENTRIES } from '../../../tournaments/checks/limits';
import type { Line } from '../layout/line';
import { Cells } from './cells';
import { readEventCells, type EventCells } from './event-cells';
import type { Faults } from './faults';
import type { FileRules } from './file-rules';
import { rangesOf, readFigures, type RowFigures } from './result-figures';

export interface ResultRow extends RowFigures, EventCells {
  line: Line;
  date: string;
  tournament: string | null;
  rules: RuleSet;
  name: string;
  memberNo: string | null;
  guest?: boolean;
  team: string | null;
  club: string | null;
  season: string | null;
  trophy: string | null;
  shield: boolean | null;
  /** The player's place in a throw-off. */
  throwOff: number | null;
}

/** The rows that hold a result. */
export async function readResultRows(
  lines: Line[],
  fileRules: FileRules,
  faults: Faults,
): Promise<ResultRow[]> {
  const ranges = memoize(rangesOf);
  await forEachInSlices(lines, (line) => fileRules.learn(line));

  const rows: ResultRow[] = [];
  await forEachInSlices(lines, (line) => {
    const cells = new Cells(line, faults);
    const rules = fileRules.at(cells);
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
      club: cells.text('Club'),
      season: cells.text('Season'),
      trophy: cells.text('Trophy'),
      shield: cells.flag('Shield'),
      throwOff: cells.whole('Throw-off', { least: 1, most: MOST_ENTRIES }),
      ...readEventCells(cells),
    };
    if (date && name && !cells.isFaulty)
      rows.push({ line, date, name, rules, ...figures, ...details });
  });
  return rows;
}

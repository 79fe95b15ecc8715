import type { Row } from '../../../../../platform/sheets/sheet';
import { MOST_GAMES } from '../../../../tournaments/checks/limits';
import type { Meaning } from '../meanings';
import { isSeason } from '../words/date-words';
import type { Vocabulary } from '../words/vocabulary';
import { findBlocks, type MarkedRows } from './find-blocks';
import { groupAt } from './group-headings';
import { inferNames } from './name-columns';
import { readColumns } from './read-columns';
import { inferResultColumns } from './result-columns';
import {
  columnFor,
  gameOf,
  infer,
  isName,
  labelOf,
  numberOf,
  type Column,
  type Group,
  type Table,
} from './table';

/** What the secretary has said about one sheet. */
export interface SheetChoices extends MarkedRows {
  /** By column number. */
  columns: Map<number, Meaning>;
}

/** The tables of a sheet, each column with its meaning. */
export function findTables(rows: Row[], words: Vocabulary, choices: SheetChoices): Table[] {
  return findBlocks(rows, words, choices).map((block) => {
    const table: Table = {
      ...block,
      columns: readColumns(block, words, choices.columns),
      faults: [],
    };
    if (words.kind === 'results') inferResultColumns(table, words);
    else if (words.kind === 'players') inferRosterColumns(table);
    else inferHonoursColumns(table);
    checkMeanings(table);
    return table;
  });
}

function inferRosterColumns(table: Table): void {
  const { columns, body } = table;
  const holdsEmails = ({ meaning, place, contents }: Column): boolean =>
    meaning === null &&
    body.filter(({ cells }) => cells[place]?.includes('@')).length * 2 > contents.texts;
  if (!columnFor(columns, 'Email')) infer(columns.find(holdsEmails), 'Email');
  inferNames(table);
}

/** With no column of winners, each heading beside the year is a trophy's. */
function inferHonoursColumns(table: Table): void {
  const { columns, headings } = table;
  const years = columns.filter(({ heading }) => isSeason(heading));
  for (const column of years) infer(column, 'Year in heading');
  if (years.length > 0) infer(columns[0], 'Trophy');
  const hasWinners = columns.some(({ meaning }) => isName(meaning));
  const isListOfTrophies = /^(trophy|competition|event|award)$/i.test(
    columnFor(columns, 'Trophy')?.heading ?? '',
  );
  if (hasWinners || isListOfTrophies || headings.length === 0) inferNames(table);
  else if (years.length === 0) {
    const open = columns.filter(
      ({ meaning, heading }) => heading && (!meaning || meaning === 'Trophy'),
    );
    for (const column of open.filter(({ contents }) => contents.figures <= contents.texts))
      infer(column, 'Trophy in heading');
  }
  for (const column of headings[0] ? columns : []) {
    if (column.meaning === 'Trophy in heading')
      column.group = groupAt(headings[0]!, column.place, 'Trophy');
    if (column.meaning === 'Year in heading')
      column.group = groupAt(headings[0]!, column.place, 'Year');
  }
}

function checkMeanings(table: Table): void {
  const isGrid = table.columns.some(({ group }) => group);
  const taken = new Map<Group | null, Map<Meaning, Column>>();
  for (const column of table.columns) {
    const { meaning, group } = column;
    if (meaning === null || meaning === 'Not read') continue;
    const inGroup = taken.get(group) ?? new Map<Meaning, Column>();
    const twin = inGroup.get(meaning);
    taken.set(group, inGroup.set(meaning, twin ?? column));

    const game = gameOf(meaning) ?? 1;
    const place = {
      row: table.headings.at(-1)?.number,
      column: labelOf(table, column),
      columnNumber: numberOf(table, column),
    };
    if (isGrid && !group && gameOf(meaning)) {
      const cause = `"${place.column}" stands under no date and no name.`;
      table.faults.push({ ...place, reason: { code: 'columns-not-understood', cause } });
    } else if (twin) {
      const cause = `"${labelOf(table, twin)}" and "${place.column}" both mean ${meaning}.`;
      table.faults.push({ ...place, reason: { code: 'columns-not-understood', cause } });
    } else if (game < 1 || game > MOST_GAMES) {
      table.faults.push({ ...place, reason: `Games count from 1 to ${MOST_GAMES}.` });
    }
  }
}

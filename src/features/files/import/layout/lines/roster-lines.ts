import { takeWhile } from 'es-toolkit';
import type { Row } from '../../../../../platform/sheets/sheet';
import { filledIn, labelOf, type Table, placeOf } from '../tables/table';
import { headsGuests, isAboutARoster, withoutListMark } from '../words/title-words';
import {
  emptyReading,
  overrunFault,
  shapeOf,
  textsOf,
  type SheetContext,
  type TableReading,
} from './sheet-reading';

export function readRosterLines(context: SheetContext, table: Table): TableReading {
  const reading = emptyReading(table);
  const { columns, headings, body } = table;
  const shape = shapeOf(table, columns);
  const titles = new Set(
    headings.length > 0 ? [] : [...takeWhile(body, isTitleOfList), ...body.filter(isLabelInList)],
  );
  let areGuests = table.titles.some((row) => headsGuests(filledIn(row).join(' ')));

  for (const row of body) {
    const texts = textsOf(row, columns);
    const name = texts.Player && withoutListMark(texts.Player);
    const heads = filledIn(row).length === 1 ? headsGuests(filledIn(row)[0]!) : null;
    areGuests = heads ?? areGuests;
    const isChosen = context.dataRows.has(row.number);
    if (!isChosen && (heads !== null || titles.has(row))) continue;
    if (!isChosen && name && !texts.Email && isCount(context, name)) {
      reading.roles.set(row.number, 'summary');
      reading.summaries.push(name);
      continue;
    }
    const overrun = overrunFault(context, table, row);
    if (overrun) reading.faults.push(overrun);
    if (overrun || Object.keys(texts).length === 0) continue;
    reading.roles.set(row.number, 'data');
    const guest = areGuests ? { Guest: 'yes' } : {};
    reading.lines.push({
      sheet: context.sheet.name,
      number: row.number,
      shape,
      texts: { ...guest, ...texts, Player: name },
    });
  }
  if (headings.length === 0) askAboutOtherText(reading);
  return reading;
}

function isTitleOfList(row: Row): boolean {
  const text = filledIn(row).join(' ');
  return (
    !text.includes('@') &&
    (isAboutARoster(text) || /\b(19|20|25)\d\d\b|:$/.test(filledIn(row)[0]!.replace(/^\d+$/, '')))
  );
}

/** Such as "Committee", above some of the names. */
function isLabelInList(row: Row): boolean {
  const cells = filledIn(row);
  return cells.length === 1 && isAboutARoster(cells[0]!);
}

/** Such as "Total: 24", or "24 members". */
function isCount({ words }: SheetContext, name: string): boolean {
  const summary = words.summaryIn(name);
  const isSummary = summary === 'total' || summary === 'other';
  return isSummary || (isAboutARoster(name) && /^\d|: ?\d/.test(name));
}

/** With no headings, text beside a name could be its other half. */
function askAboutOtherText({ table, faults, roles }: TableReading): void {
  const column = table.columns.find(
    ({ meaning, contents }) => meaning === null && contents.texts > 0,
  );
  const row =
    column &&
    table.body.find(({ number, cells }) => roles.get(number) === 'data' && cells[column.place]);
  if (!column || !row) return;
  const cause = `There is text in ${labelOf(table, column)}, which could be part of a name.`;
  faults.push({
    ...placeOf(table, row, column),
    reason: { code: 'columns-not-understood', cause },
  });
}

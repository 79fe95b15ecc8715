import type { Row } from '../../../../../platform/sheets/sheet';
import type { Line } from '../line';
import { columnFor, filledIn, type Table } from '../tables/table';
import { LONGEST_TITLE } from './titles';
import {
  emptyReading,
  overrunFault,
  shapeOf,
  textsOf,
  type SheetContext,
  type TableReading,
} from './sheet-reading';

const ABOUT_THE_BOARD =
  /\b(past|previous|winners|champions|roll of honou?r|honou?rs( board)?|vindere)\b|\d{4}.*/gi;

/** A line for each winner, from a list or from a column for each trophy or year. */
export function readHonoursLines(context: SheetContext, table: Table): TableReading {
  const reading = emptyReading(table);
  const shared = table.columns.filter(({ group }) => !group);
  const headed = table.columns.filter(({ group }) => group);
  const parts = (headed.length > 0 ? headed.map((column) => [column]) : [[]]).map((columns) => ({
    columns,
    shape: shapeOf(table, [...shared, ...columns]),
  }));
  const hasTrophies = columnFor(headed, 'Trophy in heading') ?? columnFor(shared, 'Trophy');
  const { name } = context.sheet;
  const title = table.titles.at(-1);
  const above: Line['texts'] = hasTrophies
    ? {}
    : { Trophy: title ? trophyIn(textOf(title)) : trophyInSheetName(name) };

  for (const row of table.body) {
    const own = textsOf(row, shared);
    const isAlone =
      filledIn(row).length === 1 && !own.Player && !headed.some(({ place }) => row.cells[place]);
    if (isAlone && !/^\d/.test(textOf(row))) {
      above.Trophy = trophyIn(textOf(row));
      continue;
    }
    above.Year = own.Year ?? above.Year;
    above.Trophy = own.Trophy ?? above.Trophy;
    const overrun = overrunFault(context, table, row);
    if (overrun) reading.faults.push(overrun);
    for (const { columns, shape } of overrun ? [] : parts) {
      const texts = { ...above, ...own, ...textsOf(row, columns) };
      if (!texts.Player) continue;
      const group = columns[0]?.group;
      if (group) texts[group.gives] = group.text;
      context.count(1);
      reading.roles.set(row.number, 'data');
      reading.lines.push({ sheet: name, number: row.number, shape, texts });
    }
  }
  return reading;
}

function textOf(row: Row): string {
  return filledIn(row).join(' ').slice(0, LONGEST_TITLE);
}

/** "Balut Cup" in "Balut Cup: past winners 1972-1999". */
function trophyIn(title: string): string | undefined {
  return (
    title.replace(ABOUT_THE_BOARD, '').replace(/^[\s:–-]+(of (the )?)?|[\s:,(–-]+$/g, '') ||
    undefined
  );
}

function trophyInSheetName(name: string | null): string | undefined {
  return name && !/^(sheet|ark|แผ่นงาน) ?\d+$/i.test(name) ? trophyIn(name) : undefined;
}

import { groupBy, sumBy } from 'es-toolkit';
import { currencyKey, moneyInWords } from '../../../domain/cash/money';
import { seasonTotals } from '../../../domain/cash/season-totals';
import type { Table } from '../../../platform/sheets/sheet';
import type { CashSheetDto, CashTotalsDto } from '../../cash/sheets/sheets.dto';
import { balanceTable } from './balance-table';
import { moneyTable, type Layout, type MoneyRow } from './money-table';
import {
  NOT_THE_FEE,
  otherAmountRows,
  playerRows,
  PLAYERS,
  prizeRows,
  PRIZES,
  TO_SETTLE,
  unsettledRows,
} from './night-tables';

const NIGHT = ['Date', 'Night'];
const TOTALS: [keyof CashTotalsDto, string][] = [
  ['takings', 'Takings'],
  ['broughtForward', 'Brought forward'],
  ['topUp', 'Top-up'],
  ['paidOut', 'Prizes won'],
  ['rolledOver', 'Rolled over'],
  ['kept', 'Kept'],
  ['held', 'Held'],
];

/** A set of tables for each currency. `inFull` adds every night's prizes and players. */
export function seasonTables(all: CashSheetDto[], inFull: boolean): Table[] {
  const currencies = Object.values(groupBy(all, ({ terms }) => currencyKey(terms)));
  return currencies.flatMap((sheets) => {
    const totals = seasonTotals(sheets);
    const tables = [
      balanceTable(sheets, totals),
      nightsTable(sheets, totals),
      ...tinsTable(sheets),
      ...ofEachNight(sheets, { title: 'Not the fee', ...NOT_THE_FEE }, otherAmountRows),
      ...ofEachNight(sheets, { title: 'To settle', ...TO_SETTLE }, unsettledRows),
    ];
    if (inFull) {
      tables.push(
        ...ofEachNight(sheets, { title: 'Prizes', ...PRIZES }, prizeRows),
        ...ofEachNight(sheets, { title: 'Players', ...PLAYERS }, playerRows),
      );
    }
    const ending = currencies.length > 1 ? `, ${sheets[0]!.terms.currency}` : '';
    return tables.map((table) => ({ ...table, title: table.title + ending }));
  });
}

/** Its total counts a rollover once, so it is not the sum of those two columns. */
function nightsTable(sheets: CashSheetDto[], totals: CashTotalsDto): Table {
  const shown = TOTALS.filter(
    ([field]) => field === 'takings' || sumBy(sheets, (sheet) => sheet.totals[field]) > 0,
  );
  const amountsOf = (figures: CashTotalsDto): number[] => shown.map(([field]) => figures[field]);
  const layout = {
    title: 'Nights',
    texts: NIGHT,
    amounts: shown.map(([, heading]) => heading),
    total: amountsOf(totals),
  };
  const rows = sheets.map((sheet) => ({ texts: nightOf(sheet), amounts: amountsOf(sheet.totals) }));
  return moneyTable(sheets[0]!.terms, layout, rows);
}

function ofEachNight(
  sheets: CashSheetDto[],
  layout: Layout,
  rowsOf: (sheet: CashSheetDto) => MoneyRow[],
): Table[] {
  const rows = sheets.flatMap((sheet) =>
    rowsOf(sheet).map(({ texts, amounts }) => ({ texts: [...nightOf(sheet), ...texts], amounts })),
  );
  const texts = [...NIGHT, ...layout.texts];
  return rows.length > 0 ? [moneyTable(sheets[0]!.terms, { ...layout, texts }, rows)] : [];
}

/** Only the differences add up, since the same float can be in every tin. */
function tinsTable(sheets: CashSheetDto[]): Table[] {
  const layout = {
    title: 'Tins',
    texts: ['Note'],
    amounts: ['Should have held', 'Counted', 'Difference'],
    total: [null, null, sumBy(sheets, ({ tin }) => tin.count?.difference ?? 0)],
  };
  return ofEachNight(sheets, layout, ({ terms, tin: { count, expected } }) => {
    if (!count) return [];
    const note = count.outdated
      ? `Out of date: it should now hold ${moneyInWords(expected, terms)}`
      : null;
    return [{ texts: [note], amounts: [count.expected, count.counted, count.difference] }];
  });
}

function nightOf({ date, name, state, provisional }: CashSheetDto): string[] {
  if (state === 'cancelled') return [date, `${name} (cancelled)`];
  return [date, provisional ? `${name} (provisional)` : name];
}

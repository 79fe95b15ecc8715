import { sumBy } from 'es-toolkit';
import type { Table } from '../../../platform/sheets/sheet';
import type { CashSheetDto, CashTotalsDto, KeptByClubDto } from '../../cash/sheets/sheets.dto';
import { moneyTable, type MoneyRow } from './money-table';

const KEPT: [keyof KeptByClubDto, string][] = [
  ['outsidePot', 'its part of the takings'],
  ['lateFees', 'fees taken after prizes were handed over'],
  ['unshared', 'the rest of the pot'],
  ['unwon', 'prizes that nobody won'],
  ['rounding', 'odd money from rounding'],
];

/** What came in beside where it went, for these sheets of one currency. */
export function balanceTable(sheets: CashSheetDto[], totals: CashTotalsDto): Table {
  const moneyIn = (text: string, amount: number): MoneyRow => ({
    texts: [text],
    amounts: [amount, null],
  });
  const moneyOut = (text: string, amount: number): MoneyRow => ({
    texts: [text],
    amounts: [null, amount],
  });
  const ifAny = (rows: MoneyRow[]): MoneyRow[] =>
    rows.filter(({ amounts }) => amounts.some(Boolean));
  const isProvisional = sheets.some(({ provisional }) => provisional);
  const takenBack = sumBy(sheets, ({ feesSincePot }) => Math.max(0, -feesSincePot));
  const kept = KEPT.map(([part, text]) =>
    moneyOut(
      `Kept by the club: ${text}`,
      sumBy(sheets, (sheet) => sheet.kept[part]),
    ),
  );
  return moneyTable(
    sheets[0]!.terms,
    { title: 'Balance', texts: ['Item'], amounts: ['In', 'Out'] },
    [
      moneyIn('Takings', totals.takings),
      moneyIn('Brought forward', totals.broughtForward),
      ...ifAny([
        moneyIn("The club's top-up of the fixed prizes", totals.topUp - takenBack),
        moneyIn('From the club: fees taken back after prizes were handed over', takenBack),
      ]),
      moneyOut(isProvisional ? 'Prizes won (provisional)' : 'Prizes won', totals.paidOut),
      moneyOut('Rolled over', totals.rolledOver),
      ...ifAny([...kept, moneyOut('Held: undecided prizes, or fees to give back', totals.held)]),
    ],
  );
}

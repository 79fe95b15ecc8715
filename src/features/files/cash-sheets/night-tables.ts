import { compact } from 'es-toolkit';
import { moneyInWords, type Currency } from '../../../domain/cash/money';
import type { PrizeOutcome } from '../../../domain/cash/prize-lines';
import { paidOtherAmount } from '../../../domain/cash/terms';
import type { Table } from '../../../platform/sheets/sheet';
import type { CashPlayerDto, CashPrizeLineDto, CashSheetDto } from '../../cash/sheets/sheets.dto';
import type { EntrantDto } from '../../tournaments/entries/entries.dto';
import { balanceTable } from './balance-table';
import { moneyTable, type MoneyRow } from './money-table';

export const PLAYERS = {
  texts: ['Player', 'Note'],
  amounts: ['Paid', 'Owes', 'Won', 'Handed over'],
};
export const PRIZES = {
  texts: ['Prize', 'Goes to'],
  amounts: ['From the pot', 'Brought forward', 'Amount'],
};
export const TO_SETTLE = {
  texts: ['Player'],
  amounts: ['Fee not paid', 'To hand over', 'To come back'],
};
export const NOT_THE_FEE = { texts: ['Player'], amounts: ['Paid', 'The fee', 'Difference'] };

const BELOW_NOTHING =
  'Where a tin comes to less than nothing, more was handed over than it is known to have held. The rest came from elsewhere, such as a rollover or the club. Give that as its float when it is counted.';

const WITHOUT_WINNER: Record<Exclude<PrizeOutcome, 'won' | 'not-offered'>, string> = {
  'rolled-over': 'Not won: rolled over',
  kept: 'Not won: the club',
  undecided: 'Not won yet: held',
  unknown: 'Winner not known: held',
};

/** Those that have nothing in them are left out. */
export function nightTables(sheet: CashSheetDto): Table[] {
  const table = (title: string, layout: typeof PLAYERS, rows: MoneyRow[]): Table[] =>
    rows.length > 0 ? [moneyTable(sheet.terms, { title, ...layout }, rows)] : [];
  return [
    balanceTable([sheet], sheet.totals),
    ...table('Not the fee', NOT_THE_FEE, otherAmountRows(sheet)),
    ...table('Prizes', PRIZES, prizeRows(sheet)),
    tinTable(sheet),
    ...table('To settle', TO_SETTLE, unsettledRows(sheet)),
    ...table('Players', PLAYERS, playerRows(sheet)),
  ];
}

/** Why its figures are not final, or are not a played night's. */
export function warningOf({ state, waitsFor }: CashSheetDto): string | null {
  if (state === 'cancelled') return 'Cancelled';
  if (state === 'open') return 'Provisional: it is still open';
  return waitsFor && `Provisional: ${waitsFor.name} of ${waitsFor.date} is still open`;
}

export function tinNoteOf({ tin }: CashSheetDto): string | null {
  return tin.expected < 0 ? BELOW_NOTHING : null;
}

export function otherAmountRows({ players }: CashSheetDto): MoneyRow[] {
  return players.filter(paidOtherAmount).map((player) => ({
    texts: [nameOf(player)],
    amounts: [player.paid, player.fee, player.paid! - player.fee],
  }));
}

export function playerRows({ players, terms }: CashSheetDto): MoneyRow[] {
  return players.map((player) => ({
    texts: [nameOf(player), noteOn(player, terms)],
    amounts: [player.paid, player.owes || null, player.won || null, player.handedOver || null],
  }));
}

export function unsettledRows({ players }: CashSheetDto): MoneyRow[] {
  const rows = players.map(({ owes, won, handedOver, ...player }) => ({
    texts: [nameOf(player)],
    amounts: [owes, won - handedOver, handedOver - won].map((amount) =>
      amount > 0 ? amount : null,
    ),
  }));
  return rows.filter(({ amounts }) => amounts.some(Boolean));
}

/** A row for each place that a prize's money goes to. The first has where it came from. */
export function prizeRows({ prizes }: CashSheetDto): MoneyRow[] {
  return prizes.flatMap((line) => {
    const parts = destinationsOf(line);
    if (line.rounding > 0) parts.push(['Rounding: the club', line.rounding]);
    return parts.map(([goesTo, amount], index) => ({
      texts: [line.name, goesTo],
      amounts:
        index === 0 ? [line.fromPot, line.broughtForward || null, amount] : [null, null, amount],
    }));
  });
}

function destinationsOf(line: CashPrizeLineDto): [goesTo: string, amount: number][] {
  const { outcome, winners, rolledOver, kept, held } = line;
  if (outcome === 'won') {
    return winners.map((won) => [
      won.team ? `${nameOf(won)}, ${won.team}` : nameOf(won),
      won.amount,
    ]);
  }
  const notOffered = `Not offered: ${kept > 0 ? 'the club' : 'rolled over'}`;
  return [
    [outcome === 'not-offered' ? notOffered : WITHOUT_WINNER[outcome], rolledOver + kept + held],
  ];
}

function tinTable({ terms, totals, owed, tin: { expected, count } }: CashSheetDto): Table {
  const lines: [string, number][] = [
    ['Float', count?.float ?? 0],
    ['Takings', totals.takings],
    ['Less the prizes handed over', owed.handedOver],
    ['Should be there', expected],
  ];
  if (count?.outdated) {
    lines.push(
      ['Counted before more was recorded: out of date', count.counted],
      ['Should have been there then', count.expected],
      ['Difference then', count.difference],
    );
  } else if (count) {
    lines.push(['Counted', count.counted], ['Difference', count.difference]);
  }
  const rows = lines.map(([text, amount]) => ({ texts: [text], amounts: [amount] }));
  return moneyTable(
    terms,
    { title: 'The tin', texts: ['Item'], amounts: ['Amount'], total: null },
    rows,
  );
}

function nameOf({ name, memberNo }: EntrantDto): string {
  return memberNo ? `${name} (${memberNo})` : name;
}

function noteOn({ guest, entered, paid, fee }: CashPlayerDto, money: Currency): string | null {
  const isOther = paidOtherAmount({ paid, fee });
  const settled = paid ? `paid ${moneyInWords(paid, money)}` : 'let off';
  const notes = [
    guest && 'guest',
    isOther && `${settled}, the fee is ${moneyInWords(fee, money)}`,
    !entered && 'not checked in',
  ];
  return compact(notes).join(', ') || null;
}

import { groupBy, pick, sumBy } from 'es-toolkit';
import { currencyKey } from '../../../domain/cash/money';
import { seasonTotals } from '../../../domain/cash/season-totals';
import type { WorkedNight } from '../../../domain/cash/sheets-in-order';
import { feeOf, paidOtherAmount } from '../../../domain/cash/terms';
import { awardName, namedAsListed } from '../../../domain/ranking/prize-list';
import type { EntrantDto } from '../../tournaments/entries/entries.dto';
import type { SheetNight } from './sheet-reader';
import type {
  CashNightDto,
  CashOwedDto,
  CashPlayerDto,
  CashSheetDto,
  SeasonCurrencyDto,
  TinDto,
} from './sheets.dto';
import type { PlayerRow } from './sheets.queries';

export function toSheetDto(
  { night, sheet, waitsFor }: WorkedNight<SheetNight>,
  rows: PlayerRow[],
  started: boolean,
): CashSheetDto {
  const { state, terms } = night;
  const payOuts = groupBy(
    sheet.lines.flatMap((line) => line.payOuts),
    ({ playerId }) => playerId,
  );
  const players = rows.map((row): CashPlayerDto => {
    const { guest, entered, hasPlayed, paid, handedOver } = row;
    const fee = feeOf(terms, guest);
    const isLiable = started && { open: entered, closed: hasPlayed, cancelled: false }[state];
    const owes = isLiable && paid === null ? fee : 0;
    const won = sumBy(payOuts[row.playerId] ?? [], ({ amount }) => amount);
    return { ...named(row), guest, entered, fee, paid, owes, won, handedOver };
  });
  const names = new Map(rows.map((row) => [row.playerId, named(row)]));
  return {
    ...about(night),
    state,
    started,
    provisional: state === 'open' || waitsFor !== null,
    waitsFor: waitsFor && about(waitsFor),
    terms,
    ...pick(sheet, ['pot', 'feesSincePot', 'totals', 'kept']),
    potReworked: night.potFees?.before !== undefined,
    owed: owedOf(players, sheet.totals.paidOut),
    prizes: sheet.lines.map(({ awards, payOuts: winners, ...line }) => ({
      kind: awards[0]!.kind,
      name: namedAsListed(awards, night.listed).map(awardName).join(' + '),
      settled: night.settled.some((kind) => kind === awards[0]!.kind),
      ...line,
      winners: winners.map((won) => ({
        name: 'A deleted player',
        ...names.get(won.playerId),
        ...won,
      })),
    })),
    players,
    tin: tinOf(night),
  };
}

/** Takes a season's sheets in order. */
export function byCurrency(sheets: CashSheetDto[]): SeasonCurrencyDto[] {
  return Object.values(groupBy(sheets, ({ terms }) => currencyKey(terms))).map((own) => {
    const sumOf = (field: keyof CashOwedDto): number => sumBy(own, ({ owed }) => owed[field]);
    return {
      ...pick(own[0]!.terms, ['currency', 'digits']),
      totals: seasonTotals(own),
      owed: {
        unpaid: sumOf('unpaid'),
        handedOver: sumOf('handedOver'),
        toHandOver: sumOf('toHandOver'),
        toComeBack: sumOf('toComeBack'),
      },
      nights: own.map((sheet) => ({
        ...about(sheet),
        ...pick(sheet, ['state', 'provisional', 'totals', 'owed']),
        difference: sheet.tin.count?.difference ?? null,
        countOutdated: sheet.tin.count?.outdated ?? false,
        otherAmounts: sheet.players.filter(paidOtherAmount).length,
        unsettled: sheet.players.filter(
          ({ owes, won, handedOver }) => owes > 0 || won !== handedOver,
        ),
      })),
    };
  });
}

function about({ tournamentId, name, date }: CashNightDto): CashNightDto {
  return { tournamentId, name, date };
}

function named({ playerId, name, memberNo, hasNamesake }: PlayerRow): EntrantDto {
  return { playerId, name, ...(hasNamesake && { memberNo }) };
}

function owedOf(players: CashPlayerDto[], paidOut: number): CashOwedDto {
  const handedOver = sumBy(players, (player) => player.handedOver);
  const toComeBack = sumBy(players, (player) => Math.max(0, player.handedOver - player.won));
  const unpaid = sumBy(players, ({ owes }) => owes);
  return { unpaid, handedOver, toHandOver: paidOut - handedOver + toComeBack, toComeBack };
}

function tinOf({ tinCount, takings, handedOver }: SheetNight): TinDto {
  const expected = (tinCount?.float ?? 0) + takings - handedOver;
  if (!tinCount) return { expected, count: null };
  const difference = tinCount.counted - tinCount.expected;
  return { expected, count: { ...tinCount, difference, outdated: tinCount.expected !== expected } };
}

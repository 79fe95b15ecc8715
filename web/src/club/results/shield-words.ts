import { toDecimals } from '../../../../src/domain/rules/rounding';
import type { AttendanceDto, ShieldRuleDto } from '../../api/schema';
import { count } from '../../ui/words';

export const THE_SHIELD = 'The Shield';
export const VALUE_HEADINGS = { average: 'Average', total: 'Total', placings: 'Points' };

export function describeRule({ method, bestOf }: ShieldRuleDto): string {
  const what = {
    average: 'the best average game',
    total: 'the highest total',
    placings: 'points for placings',
  }[method];
  return bestOf ? `${what}, over a player's best ${count(bestOf, 'night')}` : what;
}

export function valueInFigures(value: number, { method }: ShieldRuleDto): string {
  return toDecimals(value, method === 'total' ? 0 : 2);
}

/** Why a player has no rank. Once the Shield is decided, nothing can be made up. */
export function needsInWords({ events, games }: AttendanceDto, decided: boolean): string {
  if (decided) return 'played too little for a rank';
  const parts = [events > 0 && count(events, 'more night'), games > 0 && count(games, 'more game')];
  return `needs ${parts.filter(Boolean).join(' and ')}`;
}

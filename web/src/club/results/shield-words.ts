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

export function needsInWords({ events, games }: AttendanceDto): string {
  const parts = [events > 0 && count(events, 'more night'), games > 0 && count(games, 'more game')];
  return parts.filter(Boolean).join(' and ');
}

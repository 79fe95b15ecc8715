import { countBy, maxBy } from 'es-toolkit';
import type { TournamentSummaryDto } from '../../../api/schema';

const NIGHTS_LOOKED_AT = 20;

/** Those of most of the latest nights, which come by date. A cup with other rules does not sway it. */
export function usualRules(nights: TournamentSummaryDto[]): string {
  const played = nights.filter(({ state }) => state === 'closed');
  const latest = (played.length > 0 ? played : nights).slice(-NIGHTS_LOOKED_AT).reverse();
  const counts = countBy(latest, ({ ruleSet }) => ruleSet);
  return maxBy(latest, ({ ruleSet }) => counts[ruleSet]!)?.ruleSet ?? 'stc';
}

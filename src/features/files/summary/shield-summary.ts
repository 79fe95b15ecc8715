import { levelGroups } from '../../../domain/ranking/ranks';
import type { ShieldMethod } from '../../../domain/ranking/shield';
import type { NameOf } from '../../../domain/rules/namesakes';
import { toDecimals } from '../../../domain/rules/rounding';
import type { ShieldDto } from '../../results/standings/standings.dto';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { Leader, ShieldSummary } from './summary';
import { counted } from './summary-words';

const TOP = 5;
/** A tie that would make the list longer than this is one line, with its count. */
const MOST_LEADERS = 7;

export const SHIELD_FIGURES: Record<ShieldMethod, { heading: string; decimals: number }> = {
  average: { heading: 'Average', decimals: 2 },
  total: { heading: 'Total', decimals: 0 },
  placings: { heading: 'Points', decimals: 2 },
};

export function shieldTitle(season: string): string {
  return /shield/i.test(season) ? season : `The Shield, ${season}`;
}

/** Such as "Average after 3 nights". */
export function shieldCaption({ shield, tournaments }: ShieldDto): string {
  return `${SHIELD_FIGURES[shield.method].heading} after ${counted(tournaments.length, 'night')}`;
}

/** `shield` must stop at the tournament. Null where nobody has played for it by then. */
export function summariseShield(
  season: string,
  shield: ShieldDto,
  tournament: Tournament,
  nameOf: NameOf,
): ShieldSummary | null {
  if (shield.standings.length === 0) return null;
  const isCounted = shield.tournaments.at(-1)?.id === tournament.id;
  const leaders = leadersOf(shield, nameOf);
  const remarks = [
    !tournament.countsForShield && 'This night does not count.',
    tournament.countsForShield && !tournament.closedAt && 'This night is not counted yet.',
    leaders[0]!.rank === null && 'Nobody is ranked yet.',
  ];
  return {
    title: shieldTitle(season),
    caption: shieldCaption(shield),
    remark: remarks.filter(Boolean).join(' ') || null,
    leaders: isCounted ? leaders : leaders.map((leader) => ({ ...leader, movement: 0 })),
  };
}

function leadersOf({ shield, standings }: ShieldDto, nameOf: NameOf): Leader[] {
  const ranked = standings.filter(({ rank }) => rank !== null);
  const ties =
    ranked.length > 0
      ? levelGroups(ranked, (a, b) => a.rank! - b.rank!)
      : levelGroups(standings, (a, b) => b.value - a.value);
  const leaders: Leader[] = [];
  for (const tie of ties) {
    if (leaders.length >= TOP) break;
    const { rank, value } = tie[0]!;
    const figure = toDecimals(value, SHIELD_FIGURES[shield.method].decimals);
    if (leaders.length + tie.length > MOST_LEADERS)
      return [...leaders, { rank, name: `${tie.length} players`, figure, movement: 0 }];
    for (const { playerId, movement } of tie)
      leaders.push({ rank, name: nameOf(playerId), figure, movement: movement ?? 0 });
  }
  return leaders;
}

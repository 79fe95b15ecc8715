import { isEqual, sumBy } from 'es-toolkit';
import type { Result } from '../../../domain/ranking/result';
import { canRestate, isSameGame, lapsedJackpots, restate } from '../../../domain/rules/rescoring';
import type { Row } from '../../../domain/rules/rows';
import type { RuleSet } from '../../../domain/rules/rule-set';
import type { Figures } from '../../../domain/rules/scores/score-pad';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { dayInWords } from '../../clubs/day-in-words';
import type { Tournament } from '../../tournaments/tournament.entity';
import { describePlace, figuresOf, isCounting, isUnplayed } from '../pads/pad';
import { Pad } from '../pads/pad.entity';

export interface CardAt {
  playerId: string;
  game: number;
}

export interface RescoredPad {
  /** As it is to be, with its next revision. */
  pad: Pad;
  figures: Figures[];
  /** Whether its cards or its play differ, and not only what they earn. */
  isRewritten: boolean;
}

/** All that rescoring one tournament would write. */
export interface RescoringPlan {
  /** With the rules that it has now. */
  tournament: Tournament;
  rules: RuleSet;
  /** The plan holds for as long as `selectRevisionSums` gives this. */
  revisions: number;
  hasLineUps: boolean;
  pads: RescoredPad[];
  /** Those that count, and would earn something else. */
  cards: (CardAt & { before: Result; after: Result })[];
  lapsed: (CardAt & { row: Row; figure: number })[];
  /** Those with no boxes to score. */
  totals: CardAt[];
}

/** With the void ones. */
export function loadPadsToRescore(db: Db, tournamentId: string): Promise<Pad[]> {
  return db.find(Pad, { where: { tournamentId }, order: { game: 'ASC', table: 'ASC' } });
}

export function* planRescoring(
  tournament: Tournament,
  pads: Pad[],
  rules: RuleSet,
): Generator<void, RescoringPlan> {
  if (!isSameGame(tournament.rules, rules)) {
    const why = `${tournament.rules.name} and ${rules.name} differ in their boxes, or in what ranks.`;
    throw refusal('other-game', tournament, why);
  }
  const plan: RescoringPlan = {
    tournament,
    rules,
    revisions: sumBy(pads, ({ revision }) => revision),
    hasLineUps: pads.some(isUnplayed),
    pads: [],
    cards: [],
    lapsed: [],
    totals: [],
  };
  for (const pad of pads) {
    if (pad.state !== 'void' && !isUnplayed(pad)) addPad(plan, pad);
    yield;
  }
  return plan;
}

function addPad(plan: RescoringPlan, was: Pad): void {
  const { tournament, rules } = plan;
  refuseIfUnfit(plan, was);
  const pad = { ...was, ...restate(tournament.rules, rules, was), revision: was.revision + 1 };
  const [before, after] = [figuresOf(tournament.rules, was), figuresOf(rules, pad)];
  const isRewritten = !isEqual([was.cards, was.play], [pad.cards, pad.play]);
  if (isRewritten || !isEqual(before, after)) plan.pads.push({ pad, figures: after, isRewritten });

  for (const [seat, card] of pad.cards.entries()) {
    const at = { playerId: card.playerId, game: pad.game };
    if (card.kind === 'total') plan.totals.push(at);
    if (card.kind !== 'boxes' || !isCounting(pad)) continue;
    const results = { before: resultOf(before[seat]!), after: resultOf(after[seat]!) };
    if (!isEqual(results.before, results.after)) plan.cards.push({ ...at, ...results });
    const lapsed = lapsedJackpots(
      { rules: tournament.rules, card: was.cards[seat]! },
      { rules, card },
    );
    plan.lapsed.push(...lapsed.map((each) => ({ ...at, ...each })));
  }
}

function resultOf({ score, points }: Figures): Result {
  return { score: score!, points };
}

function refuseIfUnfit({ tournament, rules }: RescoringPlan, pad: Pad): void {
  // A phone may hold turns that it has not sent, and that were judged by the rules of today.
  if (pad.state === 'playing' && !tournament.closedAt) {
    const why = `The pad of ${describePlace(pad)} is still being played. Finish it, or void it.`;
    throw refusal('playing', tournament, why);
  }
  if (!canRestate(tournament.rules, rules, pad)) {
    const why = `The pad of ${describePlace(pad)} has a Balut, and its pips score under only one of the two rules.`;
    throw refusal('other-game', tournament, why);
  }
}

function refusal(code: 'other-game' | 'playing', { name, date }: Tournament, why: string): Problem {
  return Problem.conflict(code, `${name}, of ${dayInWords(date)}, cannot be rescored. ${why}`);
}

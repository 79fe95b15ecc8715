import { sumBy } from 'es-toolkit';
import type { CountedCard } from '../../../../domain/ranking/result';
import type { RuleSet } from '../../../../domain/rules/rule-set';
import { pointsRange, scoreRange, type Range } from '../../../../domain/rules/scores/ranges';
import { MOST_GAMES } from '../../../tournaments/checks/limits';
import type { Heading } from '../layout/line';
import type { Cells } from './cells';

export type ReadCard = Omit<CountedCard, 'playerId'> & { column: Heading };

export interface RowFigures {
  cards: ReadCard[];
  /** Beside a single game's Score: the player's whole tournament, to be held against all their rows. */
  tournamentTotal: number | null;
}

/** What one game can give under a rule set. */
export interface Ranges {
  score: Range;
  points: Range | null;
  baluts: Range;
}

const GAMES: Range = { least: 1, most: MOST_GAMES };
const NOTHING: RowFigures = { cards: [], tournamentTotal: null };

export function rangesOf(rules: RuleSet): Ranges {
  return {
    score: scoreRange(rules),
    points: rules.measure === 'points' ? pointsRange(rules) : null,
    // One more than the row's boxes, for a jackpot.
    baluts: { least: 0, most: rules.boxesPerRow + 1 },
  };
}

export function overGames({ least, most }: Range, games: number): Range {
  return { least: least * games, most: most * games };
}

/** A row holds one game, or a column for each game, or only a count of games and their total. */
export function readFigures(cells: Cells, ranges: Ranges): RowFigures {
  const { games } = cells.line.shape;
  const score = cells.score('Score', ranges.score);
  const byColumn = games.flatMap((game): ReadCard[] => {
    const figure = cells.score(`Game ${game}`, ranges.score);
    return figure === null
      ? []
      : [{ game, games: 1, score: figure, points: null, baluts: null, column: `Game ${game}` }];
  });
  const total = cells.score('Total', overGames(ranges.score, MOST_GAMES));
  if (cells.isFaulty) return NOTHING;

  if (score !== null && byColumn.length > 0) {
    cells.fault(
      'Score',
      'The row has both a Score and columns for its games. Keep one or the other.',
    );
  } else if (score !== null) {
    return { cards: oneGame(cells, ranges, score), tournamentTotal: total };
  } else if (byColumn.length > 0) {
    return { cards: gameColumns(cells, ranges, byColumn, total), tournamentTotal: null };
  } else if (total !== null && cells.raw('Game')) {
    return { cards: [], tournamentTotal: total };
  } else if (total !== null) {
    return { cards: totalAlone(cells, ranges, total), tournamentTotal: null };
  }
  return NOTHING;
}

function oneGame(cells: Cells, ranges: Ranges, score: number): ReadCard[] {
  const game = cells.raw('Game')
    ? cells.whole('Game', GAMES)
    : cells.fault('Game', 'The Score needs its Game.');
  const points = pointsOf(cells, ranges, 1);
  const baluts = cells.whole('Baluts Thrown', ranges.baluts);
  return game === null ? [] : [{ game, games: 1, score, points, baluts, column: 'Score' }];
}

function gameColumns(
  cells: Cells,
  ranges: Ranges,
  cards: ReadCard[],
  total: number | null,
): ReadCard[] {
  const score = sumBy(cards, (card) => card.score);
  if (total !== null && total !== score) {
    cells.fault('Total', `The Total is ${total}, but the games add up to ${score}.`);
  }
  if (!ranges.points) return cards;
  // Only the tournament's points are known, so its games can count only as one total.
  const points = pointsOf(cells, ranges, cards.length);
  const game = cards.length === 1 ? cards[0]!.game : 1;
  return [{ game, games: cards.length, score, points, baluts: null, column: 'Points' }];
}

function totalAlone(cells: Cells, ranges: Ranges, score: number): ReadCard[] {
  // The layout has asked for a count that is missing.
  const games = cells.whole('Games', GAMES);
  if (games === null) return [];
  const { most } = overGames(ranges.score, games);
  if (score > most)
    cells.fault(
      'Total',
      `The Total is ${score}, but ${games} games give ${most} at most. Are the rules, and the count of games, right?`,
    );
  const points = pointsOf(cells, ranges, games);
  return [{ game: 1, games, score, points, baluts: null, column: 'Total' }];
}

function pointsOf(cells: Cells, { points }: Ranges, games: number): number | null {
  if (!points) return null;
  if (!cells.raw('Points'))
    return cells.fault('Points', 'These rules rank by points, so the row needs its Points.');
  return cells.whole('Points', overGames(points, games));
}

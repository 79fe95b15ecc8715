import { groupBy, meanBy, sumBy } from 'es-toolkit';
import type { Boxes } from '../rules/card';
import { ROWS, type Row } from '../rules/rows';
import { addResults, betterFirst, measureOf, type CountedCard, type Result } from './result';

/** Everything here takes cards of one rule set, in date order. */
export interface RecordCard extends Omit<CountedCard, 'playerId'> {
  tournamentId: string;
  padId: string | null;
  boxes: Boxes | null;
}

export interface PlayerRecord {
  events: number;
  games: number;
  average: number;
  averagePoints: number | null;
  best: (Result & { tournamentId: string }) | null;
  /** The games that `best` is the best of: a tournament's total hides its own. */
  singleGames: number;
  /** The games whose boxes are known, which alone tell of Baluts and rows. */
  gamesWithBoxes: number;
  baluts: number | null;
  rows: { row: Row; average: number; scratchRate: number }[];
  form: { tournamentId: string; games: number; average: number }[];
}

export function recordOf(cards: readonly RecordCard[]): PlayerRecord {
  const games = sumBy(cards, (card) => card.games);
  const { score, points } = addResults(cards);
  const singles = cards.filter((card) => card.games === 1);
  const [best] = singles.sort(betterFirst);
  const known = cards.flatMap((card) => card.boxes ?? []);
  const form = Object.entries(groupBy(cards, (card) => card.tournamentId)).map(
    ([tournamentId, own]) => {
      const played = sumBy(own, (card) => card.games);
      return { tournamentId, games: played, average: measureOf(addResults(own)) / played };
    },
  );
  const rows = ROWS.map((row) => {
    const boxes = known.flatMap((each) => each[row]);
    return {
      row,
      average: meanBy(boxes, Number),
      scratchRate: meanBy(boxes, (box) => Number(box === 0)),
    };
  });
  return {
    events: form.length,
    games,
    average: score / games,
    averagePoints: points === null ? null : points / games,
    best: best ? { tournamentId: best.tournamentId, score: best.score, points: best.points } : null,
    singleGames: singles.length,
    gamesWithBoxes: known.length,
    baluts: known.length > 0 ? sumBy(cards, (card) => card.baluts ?? 0) : null,
    rows: known.length > 0 ? rows : [],
    form,
  };
}

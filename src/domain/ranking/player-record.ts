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
  const form = Object.entries(byTournament(cards)).map(([tournamentId, own]) => {
    const played = sumBy(own, (card) => card.games);
    return { tournamentId, games: played, average: measureOf(addResults(own)) / played };
  });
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

export interface Tally {
  won: number;
  level: number;
  lost: number;
}

/** How the first player has fared: in games at one table, and over tournaments that both played. */
export function headToHead(
  own: readonly RecordCard[],
  theirs: readonly RecordCard[],
): { games: Tally; nights: Tally } {
  const byPad = (cards: readonly RecordCard[]): Record<string, RecordCard[]> =>
    groupBy(
      cards.filter((card) => card.padId !== null),
      (card) => card.padId!,
    );
  return {
    games: tally(byPad(own), byPad(theirs)),
    nights: tally(byTournament(own), byTournament(theirs)),
  };
}

function byTournament(cards: readonly RecordCard[]): Record<string, RecordCard[]> {
  return groupBy(cards, (card) => card.tournamentId);
}

function tally(own: Record<string, RecordCard[]>, theirs: Record<string, RecordCard[]>): Tally {
  const verdicts = Object.entries(own).flatMap(([meeting, cards]) => {
    const other = theirs[meeting];
    return other ? [betterFirst(addResults(cards), addResults(other))] : [];
  });
  const count = (sign: number): number =>
    verdicts.filter((each) => Math.sign(each) === sign).length;
  return { won: count(-1), level: count(0), lost: count(1) };
}

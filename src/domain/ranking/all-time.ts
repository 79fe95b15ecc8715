import { leadersOf, levelGroups, MOST_LEADERS, withRanks, type Ranked } from './ranks';

const LAST_RANK_LISTED = 3;
/** An average is listed after so many games, or after half the most that anybody has, if fewer. */
const GAMES_FOR_AN_AVERAGE = 40;

/** What one player made of one tournament, from the cards as played: no penalty or bonus is in it. */
export interface Performance {
  playerId: string;
  games: number;
  /** Score or points. */
  total: number;
  /** The same two, of the games before the first cut. */
  openingGames: number;
  openingTotal: number;
  /** Its score or points. Null where only a total is known. */
  bestGame: number | null;
  baluts: number;
  /** The games whose Baluts are known. */
  gamesWithBoxes: number;
}

export interface Mark {
  /** A player's id, or a key for someone who has none. */
  holder: string;
  figure: number;
  /** For a total or an average. */
  games: number | null;
  /** For a mark of one game or one tournament. */
  tournamentId: string | null;
}

/** Nobody holds a record that more people share than a list has room for. */
export function holdersOf(marks: Iterable<Mark>): Ranked<Mark>[] {
  const ranked = withRanks(levelGroups([...marks], (a, b) => b.figure - a.figure));
  const holders = leadersOf(ranked, LAST_RANK_LISTED);
  return holders.length > MOST_LEADERS ? [] : holders;
}

/** Each holder's running total of something. */
export class Totals {
  private readonly marks = new Map<string, Mark>();

  add(holder: string, figure = 1, games: number | null = null): void {
    const mark = this.marks.get(holder);
    if (!mark) {
      this.marks.set(holder, { holder, figure, games, tournamentId: null });
      return;
    }
    mark.figure += figure;
    if (games !== null) mark.games! += games;
  }

  values(): Mark[] {
    return [...this.marks.values()];
  }
}

/** Each player's best marks under one way of scoring. Tournaments come in date order. */
export class ScoreMarks {
  readonly bestGames = new Map<string, Mark>();
  readonly bestTournaments = new Map<string, Mark>();
  readonly baluts = new Totals();
  private readonly results = new Totals();
  games = 0;

  /** `length` is how many of the games before the first cut anybody played. */
  add(tournamentId: string, length: number, performances: readonly Performance[]): void {
    for (const performance of performances) {
      const { playerId: holder, games, total, bestGame, baluts, gamesWithBoxes } = performance;
      const { openingGames, openingTotal } = performance;
      this.games += games;
      this.results.add(holder, total, games);
      if (gamesWithBoxes > 0) this.baluts.add(holder, baluts, gamesWithBoxes);
      if (bestGame !== null) {
        keepBetter(this.bestGames, { holder, figure: bestGame, games: null, tournamentId });
      }
      // Otherwise one lucky game would make the best night.
      if (openingGames === length && length > 1) {
        const figure = openingTotal / length;
        keepBetter(this.bestTournaments, { holder, figure, games: length, tournamentId });
      }
    }
  }

  averages(): { leastGames: number; marks: Mark[] } {
    const totals = this.results.values();
    const mostGames = Math.max(0, ...totals.map(({ games }) => games!));
    const leastGames = Math.min(GAMES_FOR_AN_AVERAGE, Math.ceil(mostGames / 2));
    const marks = totals
      .filter(({ games }) => games! >= leastGames)
      .map((total) => ({ ...total, figure: total.figure / total.games! }));
    return { leastGames, marks };
  }
}

/** A mark that is only equalled stays where it was first set. */
function keepBetter(best: Map<string, Mark>, mark: Mark): void {
  const held = best.get(mark.holder);
  if (!held || mark.figure > held.figure) best.set(mark.holder, mark);
}

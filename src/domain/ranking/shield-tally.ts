import { fraction, greaterFirst, minus, plus, toNumber, type Fraction } from './fraction';

export interface ShieldEvent {
  playerId: string;
  tournamentId: string;
  games: number;
  result: number;
  worth: Fraction;
}

export interface EventResult {
  tournamentId: string;
  games: number;
  value: number;
  counted: boolean;
}

/** One player's season so far. It keeps running sums, so that no tournament is added up twice. */
export class ShieldTally {
  readonly events: ShieldEvent[] = [];
  /** Of all the events, whether they count or not. */
  games = 0;
  /** The sum of what the events that count are worth. */
  worth = fraction(0);
  private countedResult = 0;
  private countedGames = 0;
  /** Those that count, best first. Kept only where `bestOf` leaves some out. */
  private readonly best: ShieldEvent[] = [];

  constructor(
    readonly playerId: string,
    private readonly bestOf?: number,
  ) {}

  /** A game's result, over the events that count. */
  get average(): Fraction {
    return fraction(this.countedResult, this.countedGames);
  }

  /** Events come in date order. */
  add(event: ShieldEvent): void {
    this.events.push(event);
    this.games += event.games;
    this.worth = plus(this.worth, event.worth);
    this.countedResult += event.result;
    this.countedGames += event.games;
    if (this.bestOf === undefined) return;

    this.best.splice(this.placeOf(event), 0, event);
    if (this.best.length <= this.bestOf) return;
    const dropped = this.best.pop()!;
    this.worth = minus(this.worth, dropped.worth);
    this.countedResult -= dropped.result;
    this.countedGames -= dropped.games;
  }

  results(): EventResult[] {
    const best = new Set(this.best);
    return this.events.map((event) => ({
      tournamentId: event.tournamentId,
      games: event.games,
      value: toNumber(event.worth),
      counted: this.bestOf === undefined || best.has(event),
    }));
  }

  /** By binary search. Of events that are equal in worth and games, the earlier stays ahead. */
  private placeOf(event: ShieldEvent): number {
    let [low, high] = [0, this.best.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const other = this.best[middle]!;
      const isBetter = (greaterFirst(event.worth, other.worth) || other.games - event.games) < 0;
      if (isBetter) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

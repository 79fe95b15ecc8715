import { meetingCost } from './costs';
import type { Plan, Tables } from './request';

const SHORT_TABLE = 3;

export interface Quality {
  clashes: number;
  repeats: number;
  /** How far players are, in all, from their even share of the tables of three. */
  unevenness: number;
}

/** Counts who has met whom and who has sat at threes, so that a swap's cost is known at once. */
export class MeetingCounts {
  readonly quality: Quality = { clashes: 0, repeats: 0, unevenness: 0 };
  private readonly meetings: Uint8Array;
  private readonly threes: Uint8Array;
  private readonly leastThrees: Uint8Array;
  private readonly mostThrees: Uint8Array;

  /** Clashes and repeats within the history cannot be changed, and are not counted. */
  constructor(
    private readonly size: number,
    private readonly clashes: Int32Array,
    history: Plan,
    plan: Plan,
  ) {
    this.meetings = new Uint8Array(size * size);
    this.threes = new Uint8Array(size);
    const shares = evenShares(size, [...history, ...plan]);
    this.leastThrees = Uint8Array.from(shares, (share) => Math.floor(share + 1e-9));
    this.mostThrees = Uint8Array.from(shares, (share) => Math.ceil(share - 1e-9));
    for (let player = 0; player < size; player++)
      this.quality.unevenness += this.offShare(player, 0);

    for (const table of history.flat()) this.seatAll(table);
    Object.assign(this.quality, { clashes: 0, repeats: 0 });
    for (const table of plan.flat()) this.seatAll(table);
  }

  /** What `player` costs beside the others at a table, in the place of `occupant` (or as such). */
  costAt(player: number, table: readonly number[], occupant: number): number {
    const row = player * this.size;
    const counted = player === occupant ? 1 : 0;
    let cost = 0;
    for (let seat = 0; seat < table.length; seat++) {
      const other = table[seat]!;
      if (other === occupant) continue;
      cost += this.clashes[row + other]! + meetingCost(this.meetings[row + other]! - counted);
    }
    return cost;
  }

  /** The change in unevenness if a player moves between two tables. */
  unevennessOfMove(player: number, from: readonly number[], to: readonly number[]): number {
    const change = Number(to.length === SHORT_TABLE) - Number(from.length === SHORT_TABLE);
    return change === 0 ? 0 : this.offShare(player, change) - this.offShare(player, 0);
  }

  isOffShare(player: number): boolean {
    return this.offShare(player, 0) > 0;
  }

  /** Adds (+1) or removes (-1) `player`'s meetings with the others at a table, in `occupant`'s place. */
  count(player: number, table: readonly number[], occupant: number, change: 1 | -1): void {
    for (const other of table) {
      if (other !== occupant) this.meet(player, other, change);
    }
    if (table.length === SHORT_TABLE) this.sitAtThree(player, change);
  }

  private seatAll(table: readonly number[]): void {
    for (const [seat, player] of table.entries()) {
      for (const other of table.slice(0, seat)) this.meet(player, other, 1);
      if (table.length === SHORT_TABLE) this.sitAtThree(player, 1);
    }
  }

  private meet(a: number, b: number, change: 1 | -1): void {
    const before = this.meetings[a * this.size + b]!;
    this.meetings[a * this.size + b] = before + change;
    this.meetings[b * this.size + a] = before + change;
    this.quality.clashes += change * this.clashes[a * this.size + b]!;
    if (Math.max(before, before + change) > 1) this.quality.repeats += change;
  }

  private sitAtThree(player: number, change: 1 | -1): void {
    this.quality.unevenness += this.offShare(player, change) - this.offShare(player, 0);
    this.threes[player]! += change;
  }

  private offShare(player: number, change: number): number {
    const threes = this.threes[player]! + change;
    return Math.max(0, this.leastThrees[player]! - threes, threes - this.mostThrees[player]!);
  }
}

/** How often each would sit at a three if every game's were shared among all who play in it. */
function evenShares(size: number, games: readonly Tables[]): number[] {
  const shares = new Array<number>(size).fill(0);
  for (const tables of games) {
    const players = tables.flat();
    const seatsAtThrees = tables.filter((table) => table.length === SHORT_TABLE).flat().length;
    for (const player of players) shares[player]! += seatsAtThrees / players.length;
  }
  return shares;
}

import { randomUUID } from 'node:crypto';
import { memoize, sortBy } from 'es-toolkit';
import { nameKey } from '../../players/name-keys';
import type { SignUp } from './sign-up.entity';

/** A player, or a guest who is not on the roster. Either can be brought by a host. */
export type Attendee = Pick<SignUp, 'playerId' | 'guestName' | 'hostId'>;

export type ListedSignUp = SignUp & { name?: string; isMember?: boolean };

/** One tournament's sign-ups in memory. It changes the rows that it is given, and stores nothing. */
export class SignUpList {
  /** A pasted list compares each of its guests with every row. */
  private readonly keyOf = memoize(nameKey);

  constructor(
    private readonly tournamentId: string,
    /** With those that have dropped out. */
    readonly rows: ListedSignUp[],
  ) {}

  /** In order. */
  get active(): SignUp[] {
    const rows = this.rows.filter(({ droppedAt }) => !droppedAt);
    return sortBy(rows, ['ordinal']);
  }

  ofPlayer(playerId: string | null): SignUp | undefined {
    return playerId ? this.rows.find((row) => row.playerId === playerId) : undefined;
  }

  /** A guest is known by host and name, also once checked in, so a retry makes no second one. */
  find({ playerId, guestName, hostId }: Attendee): SignUp | undefined {
    if (playerId) return this.ofPlayer(playerId);
    const { keyOf } = this;
    const key = keyOf(guestName!);
    // A member has no host either, and is not the guest who happens to share their name.
    const guests = this.rows.filter((row) => row.hostId === hostId && (hostId || !row.isMember));
    const alike = guests.filter((row) => keyOf(row.guestName ?? row.name ?? '') === key);
    return alike.find(({ droppedAt }) => !droppedAt) ?? alike[0];
  }

  guestsOf({ playerId }: SignUp): SignUp[] {
    return playerId ? this.rows.filter(({ hostId }) => hostId === playerId) : [];
  }

  /** At the end, also for one who had dropped out. One who is on the list stays where they are. */
  join(attendee: Attendee): { row: SignUp; isNew: boolean } {
    const known = this.find(attendee);
    if (known && !known.droppedAt) return { row: known, isNew: false };

    const ordinal = Math.max(0, ...this.rows.map((row) => row.ordinal)) + 1;
    if (known) {
      const formerOrdinal = Math.min(known.ordinal, known.formerOrdinal ?? Infinity);
      return {
        row: Object.assign(known, { ordinal, formerOrdinal, droppedAt: null, hasWaited: false }),
        isNew: true,
      };
    }
    const row: SignUp = {
      id: randomUUID(),
      tournamentId: this.tournamentId,
      ...attendee,
      ordinal,
      formerOrdinal: null,
      droppedAt: null,
      changes: 0,
      hasWaited: false,
    };
    this.rows.push(row);
    return { row, isNew: true };
  }

  /** A host takes their guests along, but for those who are on the roster by now. Gives those guests. */
  drop(row: SignUp, at: Date): SignUp[] {
    const guests = this.guestsOf(row).filter((guest) => !guest.droppedAt && !guest.playerId);
    for (const each of [row, ...guests]) each.droppedAt = at;
    return guests;
  }

  /** To the place that it left, with the guests who left with it. Gives those guests. */
  restore(row: SignUp): SignUp[] {
    const leftAt = row.droppedAt!.getTime();
    const guests = this.guestsOf(row).filter(({ droppedAt }) => droppedAt?.getTime() === leftAt);
    for (const each of [row, ...guests]) each.droppedAt = null;
    return guests;
  }

  /** Places count from 1. The others keep their order, and so do the places kept for a way back. */
  move(row: SignUp, place: number): void {
    const others = this.active.filter((other) => other !== row);
    const ordinal = others[place - 1]?.ordinal ?? others.at(-1)!.ordinal + 1;
    for (const each of this.rows) {
      if (each.ordinal >= ordinal) each.ordinal++;
      if (each.formerOrdinal !== null && each.formerOrdinal >= ordinal) each.formerOrdinal++;
    }
    Object.assign(row, { ordinal, formerOrdinal: null });
  }
}

import type { SignUpDto } from '../api/schema';
import { listOf, ordinal } from '../ui/words';

/** Namesakes are told apart by member number. */
export function nameOf({ name, memberNo }: Pick<SignUpDto, 'name' | 'memberNo'>): string {
  return memberNo === undefined ? name : `${name} (${memberNo ?? 'no number'})`;
}

/** To follow "is" or "You are". */
export function standingOf({ waitingPlace }: SignUpDto): string {
  return waitingPlace ? `${ordinal(waitingPlace)} on the waiting list` : 'coming';
}

export function placesInWords(signedUp: number, capacity: number | null): string | null {
  if (capacity === null) return null;
  const left = capacity - signedUp;
  if (left > 0) return `${left} of ${capacity} places left`;
  return capacity === 1 ? 'The one place is taken' : `All ${capacity} places are taken`;
}

/** Null for one who takes no guest along. */
export function guestsGoingWith({ playerId }: SignUpDto, list: SignUpDto[]): string | null {
  const guests = list.filter((row) => !row.playerId && row.guestOf?.playerId === playerId);
  return guests.length > 0 ? listOf(guests.map(({ name }) => name)) : null;
}

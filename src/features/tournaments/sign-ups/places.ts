export type SignUpState = 'coming' | 'waiting';

export interface Standing {
  state: SignUpState;
  waitingPlace: number | null;
}

/** Nothing of this is stored, so it follows when somebody drops out or places are added. */
export function standingAt(place: number, capacity: number | null): Standing {
  if (capacity === null || place <= capacity) return { state: 'coming', waitingPlace: null };
  return { state: 'waiting', waitingPlace: place - capacity };
}

/** The players are in the change's `playerIds`, and the guests in its details. */
interface OnList {
  tournamentId: string;
  tournament: string;
  players: number;
  guests: number;
}

function who({ players, guests }: OnList): string {
  const some = (count: number, noun: string): string[] =>
    count === 0 ? [] : [count === 1 ? `a ${noun}` : `${count} ${noun}s`];
  return [...some(players, 'player'), ...some(guests, 'guest')].join(' and ');
}

export const SIGN_UP_SENTENCES = {
  'sign-up.created': (change: OnList) => `Signed up ${who(change)} for ${change.tournament}.`,
  'sign-up.dropped': (change: OnList) =>
    `Took ${who(change)} off the list for ${change.tournament}.`,
  'sign-up.restored': (change: OnList) =>
    `Put ${who(change)} back in their old place on the list for ${change.tournament}.`,
  'sign-up.moved': (change: OnList) => `Moved ${who(change)} on the list for ${change.tournament}.`,
  'sign-up.renamed': ({ tournament }: OnList) =>
    `Corrected the name of a guest on the list for ${tournament}.`,
};

import { deburr } from 'es-toolkit';
import type { NewSignUpDto, PastedNameDto, SignUpDto } from '../../api/schema';

/** In place of a player's id. */
export const GUEST = 'guest';
const NAMELESS = /^Guest \d+$/;

/** What the secretary has said, over what the names were taken for. */
export interface Choices {
  /** A player's id or `GUEST`, by a name's key. */
  who: Record<string, string>;
  /** By `tickKey`. */
  ticks: Record<string, boolean>;
}

type Signed = Pick<SignUpDto, 'id' | 'playerId' | 'name' | 'guestOf'>;

export interface Known {
  playerIds: Set<string>;
  signUps: Signed[];
  dropped: Signed[];
}

export interface Reviewed {
  pasted: PastedNameDto;
  /** A player's id or `GUEST`. Null until it is chosen. */
  who: string | null;
  hostId: string | null;
  /** What a tick does. `rename` gives a name to a guest who is on the list without one. */
  action: 'add' | 'drop' | 'rename' | null;
  /** Their place on the list. */
  signUp: Signed | null;
  hasDroppedOut: boolean;
  isTicked: boolean;
}

/** A tick for a yes must not turn into one for a no. */
export const tickKey = ({ answer, key }: PastedNameDto): string => `${answer} ${key}`;

const plain = (name: string | null): string => deburr(name ?? '').toLowerCase();

/** Holds the pasted names against the list as it is now, so that nobody is added twice. */
export function review(names: PastedNameDto[], choices: Choices, known: Known): Reviewed[] {
  const whoOf = (pasted: PastedNameDto): string | null => {
    const chosen = choices.who[pasted.key];
    if (chosen && (chosen === GUEST || known.playerIds.has(chosen))) return chosen;
    return pasted.isGuest ? GUEST : pasted.playerId;
  };
  const whoByKey = new Map(names.map((pasted) => [pasted.key, whoOf(pasted)]));
  const rows = names.map((pasted): Reviewed => {
    const host = whoByKey.get(pasted.hostKey ?? '') ?? pasted.hostId;
    const blank = { action: null, signUp: null, hasDroppedOut: false, isTicked: false };
    return { pasted, who: whoOf(pasted), hostId: host === GUEST ? null : host, ...blank };
  });

  for (const [row, signUp] of placesOf(rows, known.signUps)) row.signUp = signUp;
  const unlisted = rows.filter(({ signUp }) => !signUp);
  for (const row of placesOf(unlisted, known.dropped).keys()) row.hasDroppedOut = true;

  const coming = new Set(known.signUps.map(({ playerId }) => playerId));
  const hostsFirst = rows.toSorted((a, b) => Number(a.who === GUEST) - Number(b.who === GUEST));
  for (const row of hostsFirst) {
    const { pasted, who, hostId } = row;
    row.action = actionOf(row);
    const lacksHost = who === GUEST && pasted.hostKey !== null && !(hostId && coming.has(hostId));
    const isSure = pasted.answer === 'yes' && !row.hasDroppedOut && !lacksHost;
    row.isTicked = row.action !== null && (choices.ticks[tickKey(pasted)] ?? isSure);
    if (lacksHost) row.hostId = null;
    if (row.isTicked && row.action === 'add') coming.add(who);
    if (row.isTicked && row.action === 'drop') coming.delete(who);
  }
  return rows;
}

function actionOf({ pasted, who, signUp }: Reviewed): Reviewed['action'] {
  if (pasted.answer === 'no') return signUp && 'drop';
  if (!signUp) return who ? 'add' : null;
  const isNamedNow = who === GUEST && pasted.name && !signUp.playerId && NAMELESS.test(signUp.name);
  return isNamedNow && plain(pasted.name) !== plain(signUp.name) ? 'rename' : null;
}

/** Which of these sign-ups each row is. A guest is known by name, and failing that by their host. */
function placesOf(rows: Reviewed[], signUps: Signed[]): Map<Reviewed, Signed> {
  const places = new Map<Reviewed, Signed>();
  const byPlayer = new Map(signUps.map((signUp) => [signUp.playerId, signUp]));
  for (const row of rows) {
    const own = row.who && byPlayer.get(row.who);
    if (own) places.set(row, own);
  }
  const guests = rows.filter(
    ({ who, pasted }) => who === GUEST || (!who && pasted.answer !== 'unclear' && !pasted.doubt),
  );
  const taken = new Set(places.values());
  const free = signUps
    .filter((signUp) => !taken.has(signUp))
    .map((signUp) => ({
      signUp,
      name: plain(signUp.name),
      host: signUp.guestOf?.playerId ?? null,
    }));

  function pair(
    fits: (row: Reviewed, name: string, guest: (typeof free)[number]) => boolean,
  ): void {
    for (const row of guests.filter((each) => !places.has(each))) {
      const name = plain(row.pasted.name);
      const index = free.findIndex((guest) => fits(row, name, guest));
      if (index >= 0) places.set(row, free.splice(index, 1)[0]!.signUp);
    }
  }
  pair(({ hostId }, name, guest) => guest.name === name && guest.host === hostId);
  pair(({ hostId }, name, guest) => guest.name === name && (!guest.host || !hostId));
  pair(({ who, hostId, pasted }, name, { host, signUp }) => {
    if (who !== GUEST || host !== hostId || pasted.doubt === 'taken-off') return false;
    return NAMELESS.test(signUp.name) ? !name || host !== null : !name && host !== null;
  });
  return places;
}

/** The ticked rows to add, in order. The list tells guests apart by name, so the nameless get numbers. */
export function signUpsOf(rows: Reviewed[], signUps: Signed[]): NewSignUpDto[] {
  const taken = new Set(signUps.map(({ name }) => name));
  let number = 0;
  function nextNameless(): string {
    do number++;
    while (taken.has(`Guest ${number}`));
    return `Guest ${number}`;
  }
  return rows
    .filter(({ action, isTicked }) => isTicked && action === 'add')
    .map(({ who, hostId, pasted }) => {
      if (who !== GUEST) return { playerId: who! };
      return { name: pasted.name ?? nextNameless(), guestOf: hostId ?? undefined };
    });
}

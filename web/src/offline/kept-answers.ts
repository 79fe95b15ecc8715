import type { Query, QueryCacheNotifyEvent } from '@tanstack/react-query';
import { noop } from 'es-toolkit';
import { ApiError, isRefusal } from '../api/client';
import { hasStatus, isFirstRead } from '../api/read';
import { queries } from '../api/reading';
import type { ClubDto, TournamentDto } from '../api/schema';
import {
  findAnswer,
  forgetAllAnswers,
  forgetAnswer,
  forgetOthersAnswers,
  heldCredentials,
  keepAnswer,
} from './answer-store';
import { noteLastClub } from './last-club';
import { readShieldAhead } from './shield-ahead';

const CLUB = '/clubs/{slug}';
const NIGHT = '/tournaments/{tournamentId}';
/** The way into a club, and its results. Not the roster, in which a secretary's answer has emails. */
const KEPT = [
  ...['caller', 'view', '/clubs', '/public-clubs', CLUB],
  ...['home', 'nights', 'seasons', 'honours', 'records', 'wall'].map((part) => `${CLUB}/${part}`),
  ...['/seasons/{seasonId}/standings', '/seasons/{seasonId}/race'],
  ...[NIGHT, `${NIGHT}/standings`, `${NIGHT}/prizes`],
];
const PATIENCE_MS = 2500;

/** Those that show a kept answer, and have had none from the server since. */
const fromStore = new WeakSet<Query>();
const askedWith = new WeakMap<Query, string[]>();
let knownCredentials = '';
/** Once the server has failed to answer, the next reads do not each wait for it again. */
let isServerAway = false;

/** Keeps what is read of a club, and shows it where the server gives no answer, or none in time. */
export function keepAnswers(): void {
  knownCredentials = heldCredentials().join();
  // A browser may refuse its storage, here and below. The pages then need the network, as ever.
  forgetOthersAnswers().catch(noop);
  queries.getQueryCache().subscribe((event) => {
    followCredentials().catch(noop);
    followRead(event).catch(noop);
  });
}

/** When the oldest of what the page shows was read, if the server has since given no answer. */
export function outdatedSince(): number | null {
  const times = queries
    .getQueryCache()
    .findAll({ type: 'active' })
    .filter((query) => query.state.data !== undefined && !isRefusal(query.state.error))
    .filter((query) => fromStore.has(query) || query.state.error instanceof ApiError)
    .map(({ state }) => state.dataUpdatedAt);
  return times.length > 0 ? Math.min(...times) : null;
}

/** Signing in or out empties the pages' reads, and a credential that has ended fails one. */
async function followCredentials(): Promise<void> {
  const held = heldCredentials().join();
  if (held === knownCredentials) return;
  knownCredentials = held;
  noteLastClub(null);
  await forgetOthersAnswers();
}

async function followRead(event: QueryCacheNotifyEvent): Promise<void> {
  const query = event.query as Query;
  const path = String(query.queryKey[0]);
  // A read may have begun before its page, as the link to it was touched.
  if (event.type === 'observerAdded' && KEPT.includes(path) && query.state.fetchStatus !== 'idle')
    showKeptUnlessAnswered(query);
  if (event.type !== 'updated') return;
  const { action } = event;
  if (action.type === 'error' && isRefusal(action.error)) return forget(query, path);
  if (!KEPT.includes(path)) return;

  if (action.type === 'fetch') {
    askedWith.set(query, heldCredentials());
    showKeptUnlessAnswered(query);
  } else if (action.type === 'failed' || action.type === 'error') {
    await showKept(query);
  } else if (action.type === 'success' && !action.manual && query.state.data !== null) {
    await keep(query, path);
  }
}

function showKeptUnlessAnswered(query: Query): void {
  setTimeout(() => void showKept(query).catch(noop), isServerAway ? 0 : PATIENCE_MS);
}

async function keep(query: Query, path: string): Promise<void> {
  isServerAway = false;
  fromStore.delete(query);
  // Another tab may have signed out while this was on its way.
  const held = heldCredentials();
  if (!askedWith.get(query)?.every((token) => held.includes(token))) return;

  // An open night's results are out of date within minutes.
  const night = queries.getQueryData<TournamentDto>([NIGHT, query.queryKey[1]]);
  if (night?.state === 'open') return forgetAnswer(query.queryHash);

  const { data, dataUpdatedAt: readAt } = query.state;
  if (path === CLUB) {
    noteLastClub((data as ClubDto).slug);
    readShieldAhead(data as ClubDto).catch(noop);
  }
  await keepAnswer(query.queryHash, { data, readAt });
}

/** The read goes on meanwhile, and its answer then takes the kept one's place. */
async function showKept(query: Query): Promise<void> {
  const isWanting = (): boolean => query.state.data === undefined && !isRefusal(query.state.error);
  const kept = isWanting() && (await findAnswer(query.queryHash));
  if (!kept || !isWanting()) return;
  isServerAway = true;
  fromStore.add(query);
  queries.setQueryData(query.queryKey, kept.data, { updatedAt: kept.readAt });
}

/** A club or a night that is refused may mean that the visitor is shut out, so nothing is kept. */
async function forget(query: Query, path: string): Promise<void> {
  const isKept = KEPT.includes(path);
  if (isFirstRead(path) || (isKept && hasStatus(query.state.error, 401))) {
    noteLastClub(null);
    await forgetAllAnswers();
  } else if (isKept) {
    await forgetAnswer(query.queryHash);
  }
}

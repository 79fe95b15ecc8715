import { difference, isEqual, isPlainObject, mapValues, omitBy, pick } from 'es-toolkit';
import { ArrayOverlap, In } from 'typeorm';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { actionsAbout } from './actions';
import { LogEntry } from './log-entry.entity';
import { selectLoggedTexts, type LogRange } from './log.queries';
import type { Person } from './person';

/** What anonymising makes of the text that a feature has stored. */
export interface Erasers {
  /** For what somebody typed. */
  typed: (text: string) => string;
  /** The name under which an account is to stand from now on. */
  person: (person: Person) => string;
}

export async function eraseInLog(
  db: Db,
  range: LogRange,
  { typed, person }: Erasers,
): Promise<void> {
  const erased = (await selectLoggedTexts(db, range)).flatMap(({ versions, ...entry }) => {
    const { member, ...others } = entry.parameters;
    const parameters = {
      ...others,
      ...mapValues(
        pick(others, ['name', 'season', 'tournament', 'trophy']),
        (text) => text && typed(text),
      ),
      ...(member && { member: { ...member, name: person(member) } }),
    };
    const after = {
      ...entry,
      byName: person({ accountId: entry.byAccountId, name: entry.byName }),
      parameters,
      summary: entry.summary && typed(entry.summary),
      // The edits of players hold the earlier names that are looked for, so they are erased last.
      details: entry.action === 'player.edited' ? entry.details : inEachText(entry.details, typed),
    };
    if (isEqual(after, entry)) return [];
    return versions.map((version) => ({ ...after, clubId: range.clubId, version }));
  });
  await updateMany(db, LogEntry, ['byName', 'parameters', 'summary', 'details'], erased);
}

/** The player's own edits go whole. Other players' can still mention them. */
export async function erasePlayerEdits(
  db: Db,
  clubId: string,
  playerIds: string[],
  { typed }: Erasers,
): Promise<void> {
  const edits = await db.findBy(LogEntry, { clubId, action: 'player.edited' });
  const erased = edits.flatMap((entry) => {
    const isOwn = entry.playerIds.some((id) => playerIds.includes(id));
    const details = isOwn ? null : inEachText(entry.details, typed);
    return isEqual(details, entry.details) ? [] : [{ ...entry, details }];
  });
  await updateMany(db, LogEntry, ['details'], erased);
}

/** Afterwards the log no longer tells which categories these players were in. */
export async function eraseCategoriesInLog(
  db: Db,
  clubId: string,
  playerIds: string[],
): Promise<void> {
  const entries = await db.findBy(LogEntry, {
    clubId,
    action: In([...actionsAbout('category'), 'entry.edited']),
    playerIds: ArrayOverlap(playerIds),
  });
  const erased = entries.map((entry) =>
    entry.action === 'entry.edited'
      ? { ...entry, details: omitBy({ ...entry.details }, (_, field) => field === 'categoryIds') }
      : { ...entry, playerIds: difference(entry.playerIds, playerIds) },
  );
  await updateMany(db, LogEntry, ['details', 'playerIds'], erased);
}

function inEachText<Value>(value: Value, change: Erasers['typed']): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((each: unknown) => inEachText(each, change)) as Value;
  if (!isPlainObject(value)) return value;
  return mapValues(value as object, (each) => inEachText(each, change)) as Value;
}

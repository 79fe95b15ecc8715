import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { authorOf } from '../../clubs/log/person';
import type { ClubAccess } from '../../identity/access/club-access';
import { Player } from '../../players/player.entity';
import { reassignRemovedEntries } from '../../tournaments/removed-entries/removed-entries';
import { Tournament } from '../../tournaments/tournament.entity';
import { combineEntries } from './combine-entries';
import { reassignEntries } from './reassign-entries';

/** A merge is one transaction, which other clubs may have to wait for. */
const MOST_CARDS_MOVED = 2000;

/** Two records of one person. */
export interface Pair {
  leaving: Player;
  staying: Player;
}

/** The nights that both records are entered in, by date. */
export function loadSharedNights(db: Db, { leaving, staying }: Pair): Promise<Tournament[]> {
  const entered = (key: string): string =>
    `SELECT tournament_id FROM entries WHERE player_id = :${key}`;
  return db
    .createQueryBuilder(Tournament, 'night')
    .where({ clubId: staying.clubId })
    .andWhere(`night.id IN (${entered('one')} INTERSECT ${entered('other')})`, {
      one: leaving.id,
      other: staying.id,
    })
    .orderBy({ 'night.date': 'ASC', 'night.id': 'ASC' })
    .getMany();
}

export async function mergeRecords(db: Db, access: ClubAccess, pair: Pair): Promise<void> {
  const { leaving, staying } = pair;
  const [fromId, toId] = [leaving.id, staying.id];
  refuseTwoPeople(pair);
  await refuseTooManyCards(db, pair);
  const shared = await loadSharedNights(db, pair);
  for (const night of shared) await combineEntries(db, access, night, pair);

  // Not those of an import that is still out of sight: it is planned again after a merge.
  const nights = await db.query<{ id: string }[]>(
    `SELECT id FROM tournaments WHERE club_id IS NOT NULL AND id IN (
       SELECT tournament_id FROM entries WHERE player_id = $1
       UNION SELECT tournament_id FROM removed_entries WHERE player_id = $1)`,
    [fromId],
  );
  const tournamentIds = nights.map(({ id }) => id);
  const reason = 'Two records of one player were merged.';
  await reassignEntries(db, { tournamentIds, fromId, toId, by: authorOf(access.caller), reason });
  await reassignRemovedEntries(db, fromId, toId);

  // The record stays on, out of sight, so that an import still knows its name.
  await db.update(Player, { mergedInto: fromId }, { mergedInto: toId });
  await db.update(Player, fromId, { mergedInto: toId, accountId: null });
  staying.memberNo ??= leaving.memberNo;
  staying.email ??= leaving.email;
  staying.accountId ??= leaving.accountId;
  await db.save(staying);
}

function refuseTwoPeople({ leaving, staying }: Pair): void {
  if (leaving.anonymised || staying.anonymised) {
    throw Problem.conflict('anonymised', 'An anonymised record cannot be merged.');
  }
  if (leaving.accountId && staying.accountId) {
    const detail = `${leaving.name} and ${staying.name} are linked to different accounts.`;
    throw Problem.conflict('two-accounts', `${detail} If they are one person, first unlink one.`);
  }
}

async function refuseTooManyCards(db: Db, { leaving, staying }: Pair): Promise<void> {
  const [{ cards }] = await db.query<[{ cards: number }]>(
    'SELECT count(*) AS cards FROM cards WHERE player_id = $1',
    [leaving.id],
  );
  if (cards <= MOST_CARDS_MOVED) return;
  throw Problem.tooLarge(
    `A merge moves ${MOST_CARDS_MOVED.toLocaleString('en')} cards at most, and ${leaving.name} has more. ` +
      `If ${staying.name} has fewer, merge the other way round, and then edit the name.`,
  );
}

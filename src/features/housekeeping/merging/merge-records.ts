import { intersection } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { reassignCash } from '../../cash/payments/payment-store';
import { authorOf } from '../../clubs/log/person';
import type { ClubAccess } from '../../identity/access/club-access';
import { changesOf } from '../../players/categories/category-changes';
import { mergeInto } from '../../players/player-store';
import { Player } from '../../players/player.entity';
import { reassignPastWinners } from '../../results/past-winners/past-winner-store';
import { reassignCards } from '../../scoring/cards/reassign-cards';
import { StoredCard } from '../../scoring/cards/stored-card.entity';
import { reassignPlacings } from '../../tournaments/away/away-store';
import { reassignEntries, reassignRemovedEntries } from '../../tournaments/bulk/reassign-entries';
import { followCategories } from '../../tournaments/categories/open-entries';
import { reassignSignUps } from '../../tournaments/sign-ups/sign-up-store';
import { Tournament } from '../../tournaments/tournament.entity';
import { combineEntries } from './combine-entries';
import { selectSharedTournaments, selectTournamentsOf } from './merging.queries';

/** A merge is one transaction, which other clubs may have to wait for. */
const MOST_CARDS_MOVED = 2000;

/** Two records of one person. */
export interface Pair {
  leaving: Player;
  staying: Player;
}

/** The tournaments that both records are entered in, by date. */
export async function loadSharedTournaments(
  db: Db,
  { leaving, staying }: Pair,
): Promise<Tournament[]> {
  const shared = await selectSharedTournaments(db, { oneId: leaving.id, otherId: staying.id });
  const where = { clubId: staying.clubId, id: Any(shared.map(({ id }) => id)) };
  return db.find(Tournament, { where, order: { date: 'ASC', id: 'ASC' } });
}

export async function mergeRecords(db: Db, access: ClubAccess, pair: Pair): Promise<void> {
  const { leaving, staying } = pair;

  refuseTwoPeople(pair);
  await refuseTooManyCards(db, pair);
  const shared = await loadSharedTournaments(db, pair);
  for (const tournament of shared) await combineEntries(db, access, tournament, pair);

  const tournaments = await selectTournamentsOf(db, { playerId: leaving.id });
  const move = {
    tournamentIds: tournaments.map(({ id }) => id),
    fromId: leaving.id,
    toId: staying.id,
  };
  await reassignCards(db, move, authorOf(access.caller), 'Two records of one player were merged.');
  await reassignEntries(db, move);
  await reassignRemovedEntries(db, move);
  await reassignSignUps(db, leaving.id, staying.id);
  await reassignCash(db, { ...move, tournamentId: null });
  await reassignPlacings(db, access.club.id, leaving.id, staying.id);
  await reassignPastWinners(db, leaving.id, staying.id);
  const hadBoth = intersection(leaving.categoryIds, staying.categoryIds);
  await mergeInto(db, leaving, staying);
  const gains = { playerId: staying.id, before: hadBoth, after: staying.categoryIds };
  await followCategories(db, staying.clubId, changesOf([gains]));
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
  const cards = await db.countBy(StoredCard, { playerId: leaving.id });
  if (cards <= MOST_CARDS_MOVED) return;
  throw Problem.tooLarge(
    `A merge moves ${MOST_CARDS_MOVED.toLocaleString('en')} cards at most, and ${leaving.name} has more. ` +
      `If ${staying.name} has fewer, merge the other way round, and then edit the name.`,
  );
}

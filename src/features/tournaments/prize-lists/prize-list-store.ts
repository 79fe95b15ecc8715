import { isEqual } from 'es-toolkit';
import { Any, IsNull, Not, type FindOptionsWhere } from 'typeorm';
import {
  STANDARD_LIST,
  withAwards,
  withCategoryRenamed,
  withNamesChanged,
  type Award,
  type CategoryRenaming,
  type PrizeList,
} from '../../../domain/ranking/prize-list';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import type { Erasers } from '../../clubs/log/erase-in-log';
import { selectStatesOfPlay } from '../play/play.queries';
import { Tournament } from '../tournament.entity';
import { ClubPrizeList } from './club-prize-list.entity';
import { listOf, prizesFrom, prizesWith, type TournamentPrizes } from './tournament-prizes';

export const MOST_LISTED_PRIZES = 100;
/** Room for a full list, with a sheet's prizes and the spot prizes that are added on the night. */
const MOST_AT_A_TOURNAMENT = 250;
/** Prizes times tournaments, in one change of the club's list, so that it holds up nobody. */
const MOST_COPIED = 30_000;

export async function findClubPrizeList(db: Db, clubId: string): Promise<PrizeList | null> {
  return (await db.findOneBy(ClubPrizeList, { clubId }))?.list ?? null;
}

/** For tournaments that are about to be stored. */
export async function startFromClubsPrizes(
  db: Db,
  clubId: string,
  tournaments: Tournament[],
): Promise<void> {
  const list = await findClubPrizeList(db, clubId);
  if (list) for (const tournament of tournaments) Object.assign(tournament, prizesFrom(list));
}

/** It reaches the open tournaments that have no card, and no prizes of their own. */
export async function saveClubPrizeList(db: Db, clubId: string, list: PrizeList): Promise<void> {
  refuseIfTooMany(list.prizes.length, MOST_LISTED_PRIZES);
  await db.upsert(ClubPrizeList, { clubId, list }, ['clubId']);
  const open = await db.find(Tournament, {
    select: { id: true, spotPrizes: true },
    where: { clubId, closedAt: IsNull(), hasOwnPrizes: false },
  });
  if (open.length * list.prizes.length > MOST_COPIED) {
    const detail = `With ${open.length} open nights, the list has room for ${Math.floor(MOST_COPIED / open.length)} prizes at most.`;
    throw Problem.conflict('too-many', detail);
  }
  const states = await selectStatesOfPlay(db, { tournamentIds: open.map(({ id }) => id) });
  const played = new Set(states.filter(({ isPlayed }) => isPlayed).map(({ id }) => id));
  const following = open
    .filter(({ id }) => !played.has(id))
    .map(({ id, spotPrizes }) => ({ id, ...prizesFrom(list, spotPrizes) }));
  await updateMany(db, Tournament, ['prizeList', 'spotPrizes'], following);
}

/** Adds those that the club's list lacks, and says whether there were any. */
export async function addClubPrizes(db: Db, clubId: string, awards: Award[]): Promise<boolean> {
  const before = (await findClubPrizeList(db, clubId)) ?? STANDARD_LIST;
  const after = withAwards(before, awards);
  const isLonger = after.prizes.length > before.prizes.length;
  if (isLonger) await saveClubPrizeList(db, clubId, after);
  return isLonger;
}

/** Adds them to every open tournament that lacks them, played or not, and says whether any did. */
export function addOpenPrizes(
  db: Db,
  clubId: string,
  awards: Award[],
  exceptIds: string[],
): Promise<boolean> {
  const where = { clubId, closedAt: IsNull(), id: Not(Any(exceptIds)) };
  return changePrizes(db, where, (own) => prizesWith(own, awards));
}

/** Adds those that its list lacks, and says whether there were any. The club's list reaches it no more. */
export async function addOwnPrizes(
  db: Db,
  tournament: Tournament,
  awards: Award[],
): Promise<boolean> {
  const after = prizesWith(tournament, awards);
  await savePrizes(db, tournament.id, after);
  return listOf(after).prizes.length > listOf(tournament).prizes.length;
}

export async function savePrizes(
  db: Db,
  id: string,
  { prizeList, spotPrizes }: TournamentPrizes,
  hasOwnPrizes = true,
): Promise<void> {
  refuseIfOverfull({ prizeList, spotPrizes });
  await db.update(Tournament, id, { prizeList, spotPrizes, hasOwnPrizes });
}

/** A closed tournament's prizes keep the names that they were given under. */
export function renameCategoryPrizes(
  db: Db,
  clubId: string,
  renaming: CategoryRenaming,
): Promise<void> {
  const rename = (list: PrizeList): PrizeList => withCategoryRenamed(list, renaming);
  return renamePrizes(db, { clubId, closedAt: IsNull() }, rename);
}

/** In the names of prizes, the club's and its tournaments'. */
export function eraseInPrizeLists(db: Db, clubId: string, { typed }: Erasers): Promise<void> {
  return renamePrizes(db, { clubId }, (list) => withNamesChanged(list, typed));
}

/** In the club's list, and in those of the tournaments that are asked for. */
async function renamePrizes(
  db: Db,
  where: FindOptionsWhere<Tournament> & { clubId: string },
  rename: (list: PrizeList) => PrizeList,
): Promise<void> {
  const list = await findClubPrizeList(db, where.clubId);
  if (list) await db.update(ClubPrizeList, where.clubId, { list: rename(list) });
  await changePrizes(db, { ...where, prizeList: Not(IsNull()) }, (own) => {
    return { ...own, prizeList: rename(own.prizeList!) };
  });
}

/** Says whether any tournament's have changed. */
async function changePrizes(
  db: Db,
  where: FindOptionsWhere<Tournament>,
  change: (own: TournamentPrizes) => TournamentPrizes,
): Promise<boolean> {
  const select = { id: true, prizeList: true, spotPrizes: true };
  const tournaments = await db.find(Tournament, { select, where });
  const changed = tournaments.flatMap(({ id, prizeList, spotPrizes }) => {
    const after = change({ prizeList, spotPrizes });
    return isEqual(after, { prizeList, spotPrizes }) ? [] : [{ id, ...after }];
  });
  for (const own of changed) refuseIfOverfull(own);
  await updateMany(db, Tournament, ['prizeList', 'spotPrizes'], changed);
  return changed.length > 0;
}

function refuseIfOverfull({ prizeList, spotPrizes }: TournamentPrizes): void {
  refuseIfTooMany((prizeList?.prizes.length ?? 0) + spotPrizes.length, MOST_AT_A_TOURNAMENT);
}

function refuseIfTooMany(count: number, most: number): void {
  if (count > most)
    throw Problem.conflict('too-many', `The prize list has room for ${most} prizes at most.`);
}

import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { checkPrizeList } from '../../../domain/ranking/check-awards';
import {
  awardName,
  bareAward,
  STANDARD_LIST,
  withAwards,
  type Award,
  type PrizeList,
} from '../../../domain/ranking/prize-list';
import { Database, type Db } from '../../../platform/database/database';
import { refuseIfAny } from '../../../platform/http/problem';
import { inTournament, type Change } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import { applyEdit } from '../../clubs/writes/edits';
import type { ClubAccess } from '../../identity/access/club-access';
import { refuseUnknownCategories } from '../../tournaments/prize-lists/check-categories';
import {
  findClubPrizeList,
  saveClubPrizeList,
  savePrizes,
} from '../../tournaments/prize-lists/prize-list-store';
import { listOf, prizesFrom } from '../../tournaments/prize-lists/tournament-prizes';
import { loadTournament } from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { NewOfferedPrizesDto, OfferedPrizesDto } from './offered-prizes.dto';
import { loadClubsPaidPrizes, loadPaidPrizes, refuseIfPaidIsDropped } from './paid-prizes';

/** Which prizes there are: the club's list, and a tournament's own. */
@Injectable()
export class OfferedPrizesService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async ofClub({ club }: ClubAccess): Promise<OfferedPrizesDto> {
    const { db } = this.database;
    const list = (await findClubPrizeList(db, club.id)) ?? STANDARD_LIST;
    return toDto(list, await loadClubsPaidPrizes(db, club.id));
  }

  setForClub(access: ClubAccess, asked: NewOfferedPrizesDto): Promise<OfferedPrizesDto> {
    const clubId = access.club.id;
    return this.writes.run(access, async (db) => {
      const before = (await findClubPrizeList(db, clubId)) ?? STANDARD_LIST;
      const paid = await loadClubsPaidPrizes(db, clubId);
      const list = await checkedList(db, clubId, asked, paid);
      if (isEqual(list, before)) return { answer: toDto(list, paid), change: null };
      await saveClubPrizeList(db, clubId, list);
      const details = changeOfList(before, list);
      return { answer: toDto(list, paid), change: { action: 'prize-list.set', details } };
    });
  }

  async ofTournament(id: string): Promise<OfferedPrizesDto> {
    const { db } = this.database;
    return toDto(listOf(await loadTournament(db, id)), (await loadPaidPrizes(db, id)).prizes);
  }

  setForTournament(
    access: ClubAccess,
    id: string,
    asked: NewOfferedPrizesDto,
  ): Promise<OfferedPrizesDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      const { prizes: paid } = await loadPaidPrizes(db, id);
      const list = await checkedList(db, access.club.id, asked, paid);
      const change = await replaceList(db, tournament, list, true);
      return { answer: toDto(listOf(tournament), paid), change };
    });
  }

  followClub(access: ClubAccess, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      const { prizes: paid, hasSheet } = await loadPaidPrizes(db, id);
      const clubs = (await findClubPrizeList(db, access.club.id)) ?? STANDARD_LIST;
      const change = await replaceList(db, tournament, withAwards(clubs, paid), hasSheet);
      return { answer: undefined, change };
    });
  }
}

async function checkedList(
  db: Db,
  clubId: string,
  { prizes: asked, onePrizeEach = false }: NewOfferedPrizesDto,
  paid: Award[],
): Promise<PrizeList> {
  const prizes = asked.map(bareAward);
  refuseIfAny(
    checkPrizeList(prizes).map(({ path, detail }) => ({ path: ['prizes', ...path], detail })),
  );
  await refuseUnknownCategories(db, clubId, prizes);
  refuseIfPaidIsDropped(paid, prizes);
  return { prizes, onePrizeEach };
}

async function replaceList(
  db: Db,
  tournament: Tournament,
  list: PrizeList,
  isOwn: boolean,
): Promise<Change | null> {
  const before = listOf(tournament);
  const wasOwn = tournament.hasOwnPrizes;
  Object.assign(tournament, prizesFrom(list, tournament.spotPrizes), { hasOwnPrizes: isOwn });
  const after = listOf(tournament);
  if (isEqual(before, after) && isOwn === wasOwn) return null;
  await savePrizes(db, tournament.id, tournament, isOwn);
  const details = changeOfList(before, after);
  return { action: 'prize-list.night-set', ...inTournament(tournament), details };
}

function changeOfList(before: PrizeList, after: PrizeList): object | undefined {
  const inWords = (list: PrizeList): object => ({ ...list, prizes: list.prizes.map(awardName) });
  return applyEdit(inWords(before), inWords(after)) ?? undefined;
}

function toDto(list: PrizeList, paid: Award[]): OfferedPrizesDto {
  return { ...withAwards(list, paid), paid: paid.map(bareAward) };
}

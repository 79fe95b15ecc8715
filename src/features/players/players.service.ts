import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Like, Not } from 'typeorm';
import { insertMany } from '../../platform/database/bulk.queries';
import { Database, type Db } from '../../platform/database/database';
import { mapPage, paginate } from '../../platform/database/paginate';
import { Problem } from '../../platform/http/problem';
import { inUse, loadCategories, refuseOtherCategories } from '../clubs/club-categories';
import { Membership } from '../clubs/members/membership.entity';
import { ClubWrites } from '../clubs/writes/club-writes';
import { applyEdit } from '../clubs/writes/edits';
import type { ClubAccess } from '../identity/access/club-access';
import { may } from '../identity/access/roles';
import { changesOf, inOrderOf } from './categories/category-changes';
import { OpenEntries } from './categories/open-entries.port';
import { keysOf, memberNoKey, searchKey } from './name-keys';
import { otherNamesWith } from './other-names';
import {
  loadAskedPlayers,
  loadOwnPlayer,
  loadPlayer,
  markPlayers,
  visibleIn,
} from './player-store';
import { Player } from './player.entity';
import {
  MOST_PLAYERS,
  type EditPlayerDto,
  type MarkingDto,
  type NewPlayerDto,
  type PlayerDto,
  type PlayerPageDto,
  type PlayerQueryDto,
} from './players.dto';
import { selectOtherNumbers } from './players.queries';

@Injectable()
export class PlayersService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly entries: OpenEntries,
  ) {}

  create(access: ClubAccess, fields: NewPlayerDto): Promise<PlayerDto> {
    return this.writes.run(access, async (db) => {
      const player = await addPlayer(db, access.club.id, fields);
      return {
        answer: toPlayerDto(player, access),
        change: { action: 'player.created', playerIds: [player.id] },
      };
    });
  }

  async list(access: ClubAccess, query: PlayerQueryDto): Promise<PlayerPageDto> {
    const part = searchKey(query.q ?? '').replace(/[\\%_]/g, '\\$&');
    const page = await paginate(
      this.database.db,
      Player,
      {
        where: { ...visibleIn(access.club.id), searchKey: Like(`%${part}%`) },
        by: ['searchKey', 'id'],
      },
      query,
    );
    return mapPage(page, (player) => toPlayerDto(player, access));
  }

  async read(access: ClubAccess, id: string): Promise<PlayerDto> {
    return toPlayerDto(await loadPlayer(this.database.db, access, id), access);
  }

  async readOwn(access: ClubAccess): Promise<PlayerDto> {
    return toPlayerDto(await loadOwnPlayer(this.database.db, access), access);
  }

  edit(access: ClubAccess, id: string, edit: EditPlayerDto): Promise<PlayerDto> {
    return this.writes.run(access, async (db) => {
      const player = await loadPlayer(db, access, id);
      if (player.anonymised)
        throw Problem.conflict('anonymised', 'An anonymised player cannot be edited.');
      const { name: nameBefore, nameKey: keyBefore, categoryIds: before } = player;
      const categoryIds = edit.categoryIds && inOrderOf(before, edit.categoryIds);
      const details = applyEdit(player, { ...edit, categoryIds });
      Object.assign(player, keysOf(player.name));
      player.otherNames = otherNamesWith(player, [nameBefore]);
      if (details?.memberNo) await keepNumberDistinct(db, player);
      if (player.nameKey !== keyBefore || details?.memberNo) await keepNameDistinct(db, player);
      if (details?.accountId) await checkAccount(db, player);
      if (details?.categoryIds) {
        const after = player.categoryIds;
        refuseOtherCategories(after, inUse(await loadCategories(db, player.clubId)));
        await this.entries.follow(db, player.clubId, changesOf([{ playerId: id, before, after }]));
      }
      await db.save(player);
      return {
        answer: toPlayerDto(player, access),
        change: details && { action: 'player.edited', playerIds: [id], details },
      };
    });
  }

  mark(access: ClubAccess, { playerIds: askedIds, left }: MarkingDto): Promise<MarkingDto> {
    return this.writes.run(access, async (db) => {
      const players = await loadAskedPlayers(db, access.club.id, askedIds);
      const playerIds = await markPlayers(db, players, left);
      const action = left ? 'player.left' : 'player.returned';
      return {
        answer: { playerIds, left },
        change: playerIds.length > 0 ? { action, playerIds, leavesResults: true } : null,
      };
    });
  }
}

export async function addPlayer(db: Db, clubId: string, fields: NewPlayerDto): Promise<Player> {
  const player = newPlayer(clubId, fields);
  await keepNumberDistinct(db, player);
  await keepNameDistinct(db, player);
  refuseFullRoster((await db.countBy(Player, { clubId })) + 1);
  await db.insert(Player, player);
  return player;
}

/** Their names must be new to the roster. */
export async function addPlayers(db: Db, clubId: string, players: Player[]): Promise<void> {
  if (players.length > 0) refuseFullRoster((await db.countBy(Player, { clubId })) + players.length);
  await insertMany(db, Player, players);
}

export function refuseFullRoster(players: number): void {
  if (players > MOST_PLAYERS) {
    throw Problem.tooLarge(`A club has ${MOST_PLAYERS.toLocaleString('en')} players at most.`);
  }
}

export function newPlayer(clubId: string, fields: NewPlayerDto): Player {
  const { name, guest = false, memberNo = null, email = null } = fields;
  const plain = {
    importId: null,
    accountId: null,
    mergedInto: null,
    left: false,
    anonymised: false,
    otherNames: [],
    categoryIds: [],
    removedCategoryIds: [],
    fingerprints: [],
  };
  return { id: randomUUID(), clubId, name, ...keysOf(name), guest, memberNo, email, ...plain };
}

async function checkAccount(db: Db, { id, clubId, accountId }: Player): Promise<void> {
  if (accountId === null) return;
  if (!(await db.existsBy(Membership, { clubId, accountId }))) {
    throw Problem.invalidField('accountId', 'The club has no member with that account.');
  }
  const holder = await db.findOneBy(Player, { clubId, accountId, id: Not(id) });
  if (holder) throw Problem.conflict('account-taken', `That account is linked to ${holder.name}.`);
}

/** As an import compares them: 7 is 007, since a spreadsheet makes it so. */
async function keepNumberDistinct(db: Db, { id, clubId, memberNo }: Player): Promise<void> {
  if (memberNo === null) return;
  const [taken] = await selectOtherNumbers(db, { clubId, id });
  const key = memberNoKey(memberNo);
  const alike = taken!.numbers.find((number) => memberNoKey(number) === key);
  if (alike === undefined) return;

  const holder = await db.findOneByOrFail(Player, { ...visibleIn(clubId), memberNo: alike });
  const sameness = alike === memberNo ? '' : `, which counts as the same as ${memberNo}`;
  throw Problem.conflict(
    'member-no-taken',
    `${holder.name} has member number ${alike}${sameness}.`,
  );
}

async function keepNameDistinct(db: Db, player: Player): Promise<void> {
  const { id, clubId, name, nameKey, memberNo } = player;
  if (memberNo !== null) return;
  if (await db.existsBy(Player, { ...visibleIn(clubId), id: Not(id), nameKey })) {
    const detail = `${name} is on the roster already. A namesake needs a member number of their own.`;
    throw Problem.conflict('namesake', detail);
  }
}

export function toPlayerDto(player: Player, { role }: ClubAccess): PlayerDto {
  const { id, name, guest, left, anonymised, memberNo, email, accountId, otherNames } = player;
  return {
    id,
    name,
    guest,
    left,
    anonymised,
    ...(may(role, 'read-inside') && { memberNo }),
    ...(may(role, 'run') && { email, accountId, otherNames, categoryIds: player.categoryIds }),
  };
}

import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { pick, sumBy } from 'es-toolkit';
import { ArrayContains, Not } from 'typeorm';
import { Database, type Db } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { loadCategory } from '../../clubs/club-categories';
import { loadVersion } from '../../clubs/club-store';
import { todayAt } from '../../clubs/today';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadAskedPlayers, visibleIn } from '../../players/player-store';
import { Player } from '../../players/player.entity';
import { Backdating } from './backdating.entity';
import type {
  BackdatingDto,
  BackdatingListDto,
  BackdatingPreviewDto,
  NewBackdatingDto,
} from './backdatings.dto';
import {
  backdateEntries,
  selectBackdated,
  undoBackdating,
  type AskedBackdating,
} from './backdatings.queries';

/** A backdating is one transaction, which other clubs may have to wait for. */
const MOST_ENTRIES_BACKDATED = 10_000;
/** The older ones come into the list as these are taken back. */
const MOST_LISTED = 100;

@Injectable()
export class BackdatingsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async list({ club }: ClubAccess, categoryId: string): Promise<BackdatingListDto> {
    await loadCategory(this.database.db, club.id, categoryId);
    const backdatings = await loadBackdatings(this.database.db, club.id, categoryId);
    return { backdatings: backdatings.map(toBackdatingDto) };
  }

  async preview(
    access: ClubAccess,
    categoryId: string,
    fields: NewBackdatingDto,
  ): Promise<BackdatingPreviewDto> {
    const { db } = this.database;
    await loadCategory(db, access.club.id, categoryId);
    return { players: await selectBackdated(db, await settle(db, access, categoryId, fields)) };
  }

  create(access: ClubAccess, categoryId: string, fields: NewBackdatingDto): Promise<BackdatingDto> {
    return this.writes.run(access, async (db) => {
      const { name } = await loadCategory(db, access.club.id, categoryId);
      const asked = await settle(db, access, categoryId, fields);
      const players = await selectBackdated(db, asked);
      checkCount(sumBy(players, ({ tournaments }) => tournaments));

      const id = randomUUID();
      const [changed] = await backdateEntries(db, { ...asked, id });
      const { clubId, inCategory, since, until } = asked;
      const backdating: Backdating = {
        ...{ id, clubId, categoryId, inCategory, since, until },
        version: await loadVersion(db, clubId),
        players: players.length,
        tournaments: changed!.tournaments,
      };
      await db.insert(Backdating, backdating);
      const playerIds = players.map(({ playerId }) => playerId);
      return {
        answer: toBackdatingDto(backdating),
        change: { action: 'category.backdated', name, inCategory, since, until, playerIds },
      };
    });
  }

  undo(access: ClubAccess, categoryId: string, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const clubId = access.club.id;
      const { name } = await loadCategory(db, clubId, categoryId);
      const backdating = found(
        await db.findOneBy(Backdating, { id, clubId, categoryId }),
        'backdating',
      );
      const [latest] = await loadBackdatings(db, clubId, categoryId);
      if (latest!.id !== id) {
        const detail = `The past nights of ${name} have been changed again since. Take that back first.`;
        throw Problem.conflict('not-latest', detail);
      }
      await undoBackdating(db, backdating);
      await db.delete(Backdating, { id });
      const { inCategory, since, until } = backdating;
      return {
        answer: undefined,
        change: { action: 'category.backdating-undone', name, inCategory, since, until },
      };
    });
  }
}

function loadBackdatings(db: Db, clubId: string, categoryId: string): Promise<Backdating[]> {
  const where = { clubId, categoryId };
  return db.find(Backdating, { where, order: { version: 'DESC' }, take: MOST_LISTED });
}

/** Checks what is asked, and fills in its defaults. */
async function settle(
  db: Db,
  { club }: ClubAccess,
  categoryId: string,
  { inCategory, since, until = todayAt(club), playerIds }: NewBackdatingDto,
): Promise<AskedBackdating> {
  if (until < since) throw Problem.invalidField('since', 'The first day comes after the last.');
  const isIn = ArrayContains([categoryId]);
  const players = playerIds
    ? await loadAskedPlayers(db, club.id, playerIds)
    : await db.find(Player, {
        select: { id: true },
        // Anonymising empties a player's categories, which says nothing about their past.
        where: {
          ...visibleIn(club.id),
          anonymised: false,
          categoryIds: inCategory ? isIn : Not(isIn),
        },
      });
  const ids = players.map(({ id }) => id);
  return { clubId: club.id, categoryId, inCategory, since, until, playerIds: ids };
}

function checkCount(entries: number): void {
  if (entries === 0) throw Problem.conflict('no-change', 'That would change no night.');
  if (entries <= MOST_ENTRIES_BACKDATED) return;
  const [most, asked] = [MOST_ENTRIES_BACKDATED, entries].map((each) => each.toLocaleString('en'));
  throw Problem.tooLarge(
    `That would change ${asked} entries, and ${most} is the most at a time. Take fewer years, and then the rest.`,
  );
}

function toBackdatingDto(backdating: Backdating): BackdatingDto {
  return pick(backdating, ['id', 'inCategory', 'since', 'until', 'players', 'tournaments']);
}

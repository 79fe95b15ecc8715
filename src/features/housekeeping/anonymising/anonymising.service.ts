import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { isSubset } from 'es-toolkit';
import { Any } from 'typeorm';
import { Database, type Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { loadVersion } from '../../clubs/club-store';
import { takeAnonymousNumber } from '../../clubs/clubs.queries';
import { erasePlayerEdits } from '../../clubs/log/erase-in-log';
import { authorOf } from '../../clubs/log/person';
import { changeRole } from '../../clubs/members/membership-store';
import { Membership } from '../../clubs/members/membership.entity';
import { ClubWrites, record } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Account } from '../../identity/accounts/account.entity';
import { lockAccounts } from '../../identity/accounts/accounts.queries';
import { deleteAccount } from '../../identity/accounts/accounts.service';
import { revokeTokens } from '../../identity/credentials/tokens';
import { nameKey } from '../../players/name-keys';
import { anonymiseRecords, loadPlayer } from '../../players/player-store';
import { Player } from '../../players/player.entity';
import type { PlayerDto } from '../../players/players.dto';
import { toPlayerDto } from '../../players/players.service';
import { nameWinsOf } from '../../results/past-winners/past-winner-store';
import { eraseGuestNamesOf } from '../../tournaments/sign-ups/sign-up-store';
import type { AnonymiseDto, MentionsDto } from '../roster.dto';
import { eraseCategoriesOf } from './erase-categories';
import { batchesUpTo, eraseTheRest } from './erase-mentions';
import { choicesIn, chosenByDefault, erasersFor, loadMentions, whyAccountStays } from './mentions';
import { nameEraser } from './name-eraser';
import { planRenamings, rename } from './name-holders';
import { loadPersonalDetails, wordsOf } from './personal-details';

const CHANGED_MEANWHILE = 'Someone changed this player just now. Anonymise them again to finish.';

@Injectable()
export class AnonymisingService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async mentions(access: ClubAccess, id: string): Promise<MentionsDto> {
    const { db } = this.database;
    const personal = await loadPersonalDetails(db, await loadPlayer(db, access, id));
    const mentions = await loadMentions(db, access.club.id, personal);
    const { account } = personal;
    const linked = account && {
      id: account.id,
      name: account.name,
      email: account.email,
      staysBecause: await whyAccountStays(db, access, account),
    };
    return {
      holders: choicesIn(mentions),
      renamedByDefault: chosenByDefault(personal, mentions).map(({ name }) => name),
      account: linked,
      namesakeAccounts: mentions.namesakeAccounts,
    };
  }

  /**
   * A club's history is erased in many short writes, so that nobody waits for all of it. The record
   * itself goes last: until then it still has the names, and after a crash all can be asked again.
   */
  async anonymise(access: ClubAccess, id: string, asked: AnonymiseDto): Promise<PlayerDto> {
    const { db: reader } = this.database;
    const clubId = access.club.id;
    const player = await loadPlayer(reader, access, id);
    if (player.anonymised) return toPlayerDto(player, access);
    const personal = await loadPersonalDetails(reader, player);
    if (asked.deleteAccount) await refuseKeptAccount(reader, access, personal.account);

    const standIn = await this.write(access, (db) => takeStandIn(db, clubId));
    const version = await loadVersion(reader, clubId);
    const mentions = await loadMentions(reader, clubId, personal);
    const chosen = asked.rename
      ? choicesIn(mentions).filter(({ name }) => asked.rename!.includes(name))
      : chosenByDefault(personal, mentions);
    const erasers = erasersFor(personal, mentions, chosen, standIn);
    for await (const batch of batchesUpTo(reader, clubId, version)) {
      await this.write(access, (db) => batch(db, erasers));
    }
    const inNames = nameEraser({ words: mentions.words, spared: mentions.people, standIn });
    const renamed = mentions.holders.filter((holder) => chosen.includes(holder));
    for (const renaming of planRenamings(mentions.things, renamed, inNames)) {
      await this.writes.run(access, async (db) => {
        await rename(db, clubId, renaming);
        return {
          answer: undefined,
          change: { action: 'player.unnamed', name: renaming.newName, playerIds: [id] },
        };
      });
    }

    return this.write(access, async (db) => {
      const latest = await loadPlayer(db, access, id);
      if (latest.anonymised) return toPlayerDto(latest, access);
      const now = await loadPersonalDetails(db, latest);
      // A name that only the log had is gone by now.
      if (!isSubset(mentions.words, wordsOf(now)) || now.accountId !== personal.accountId)
        throw Problem.conflict('changed', CHANGED_MEANWHILE);

      const leaving = asked.deleteAccount ? now.account : null;
      if (leaving) await removeAccount(db, access, leaving);
      // Logged before the last erasing, since a secretary can anonymise their own record.
      await record(db, clubId, authorOf(access.caller), {
        action: 'player.anonymised',
        withAccount: leaving !== null,
        playerIds: [id],
      });
      await eraseTheRest(db, clubId, version, erasers);
      const recordIds = now.records.map((each) => each.id);
      await erasePlayerEdits(db, clubId, recordIds, erasers);
      await eraseCategoriesOf(db, clubId, recordIds);
      await revokeTokens(db, { kind: 'invitation', clubId, playerId: Any(recordIds) });
      await revokeTokens(db, { kind: 'invitation', clubId, email: Any(wordsOf(now)) });
      await nameWinsOf(db, id, standIn);
      await eraseGuestNamesOf(db, id);
      await anonymiseRecords(db, now.records, personal.names, standIn);
      return toPlayerDto(await loadPlayer(db, access, id), access);
    });
  }

  private async write<Answer>(
    access: ClubAccess,
    work: (db: Db) => Promise<Answer>,
  ): Promise<Answer> {
    await letOthersIn();
    return this.writes.run(access, async (db) => ({ answer: await work(db), change: null }));
  }
}

async function takeStandIn(db: Db, clubId: string): Promise<string> {
  for (;;) {
    const [taken] = await takeAnonymousNumber(db, { clubId });
    const standIn = `Anonymous ${taken!.number}`;
    // Another club's export can have brought the name in.
    if (!(await db.existsBy(Player, { clubId, nameKey: nameKey(standIn) }))) return standIn;
  }
}

async function refuseKeptAccount(
  db: Db,
  access: ClubAccess,
  account: Account | null,
): Promise<void> {
  const reason = account && (await whyAccountStays(db, access, account));
  if (reason)
    throw Problem.conflict('account-stays', `The account cannot be deleted here. ${reason}`);
}

async function removeAccount(db: Db, access: ClubAccess, account: Account): Promise<void> {
  await lockAccounts(db);
  await refuseKeptAccount(db, access, account);
  const member = await db.findOneByOrFail(Membership, {
    clubId: access.club.id,
    accountId: account.id,
  });
  await changeRole(db, member, null);
  await deleteAccount(db, account);
}

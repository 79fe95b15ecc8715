import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { compact, isEqual } from 'es-toolkit';
import { Any } from 'typeorm';
import { Database, type Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import { changeRole } from '../../clubs/members/membership-store';
import { Membership } from '../../clubs/members/membership.entity';
import { ClubWrites, record } from '../../clubs/writes/club-writes';
import { nameOf } from '../../identity/access/caller';
import type { ClubAccess } from '../../identity/access/club-access';
import { lockAccounts } from '../../identity/accounts/account-store';
import type { Account } from '../../identity/accounts/account.entity';
import { deleteAccount } from '../../identity/accounts/accounts.service';
import { revokeTokens } from '../../identity/credentials/tokens';
import { loadFingerprinter } from '../../players/fingerprints';
import { keysOf, nameKey } from '../../players/name-keys';
import { Player } from '../../players/player.entity';
import type { PlayerDto } from '../../players/players.dto';
import { loadPlayer, toPlayerDto } from '../../players/players.service';
import type { AnonymiseDto, MentionsDto } from '../roster.dto';
import { batchesSince, batchesUpTo, eraseIn } from './erase-mentions';
import { editsOf, loadIdentity, wordsOf, type Identity } from './identity';
import { eraseInLapsedThrowOffs } from './lapsed-teams';
import { erasersFor, loadMentions, whyAccountStays } from './mentions';
import { nameEraser } from './name-eraser';
import { planRenamings, rename } from './name-holders';

const CHANGED_MEANWHILE = 'Someone changed this player just now. Anonymise them again to finish.';

@Injectable()
export class AnonymisingService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async mentions(access: ClubAccess, id: string): Promise<MentionsDto> {
    const { db } = this.database;
    const identity = await loadIdentity(db, await loadPlayer(db, access, id));
    const { holders, namesakeAccounts } = await loadMentions(db, access.club.id, identity);
    const { account } = identity;
    const linked = account && {
      id: account.id,
      name: account.name,
      email: account.email,
      staysBecause: await whyAccountStays(db, access, account),
    };
    return { holders, account: linked, namesakeAccounts };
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
    const identity = await loadIdentity(reader, player);
    if (asked.deleteAccount) await refuseKeptAccount(reader, access, identity.account);

    const { standIn, version } = await this.write(access, (db) => takeStandIn(db, clubId));
    const mentions = await loadMentions(reader, clubId, identity);
    const chosen = mentions.holders.filter(
      ({ kind, name }) => asked.rename?.includes(name) ?? kind === 'team',
    );
    const erasers = erasersFor(mentions, chosen, standIn);
    for await (const batch of batchesUpTo(reader, clubId, version)) {
      await this.write(access, (db) => eraseIn(db, batch, erasers));
    }
    const inNames = nameEraser({ words: mentions.words, spared: mentions.people, standIn });
    for (const renaming of planRenamings(mentions.things, chosen, inNames)) {
      await this.writes.run(access, async (db) => {
        await rename(db, clubId, renaming);
        const summary = `Gave the name ${renaming.newName} in place of one that named a player.`;
        return {
          answer: undefined,
          change: { action: 'player.unnamed', summary, playerIds: [id] },
        };
      });
    }

    return this.write(access, async (db) => {
      const latest = await loadPlayer(db, access, id);
      if (latest.anonymised) return toPlayerDto(latest, access);
      const now = await loadIdentity(db, latest);
      if (!isEqual(wordsOf(now), mentions.words))
        throw Problem.conflict('changed', CHANGED_MEANWHILE);

      const leaving = asked.deleteAccount ? now.account : null;
      if (leaving) await removeAccount(db, access, leaving);
      // Logged before the last erasing, since a secretary can anonymise their own record.
      const summary = `Anonymised a player${leaving ? ', and deleted their account' : ''}.`;
      await record(db, clubId, nameOf(access.caller), {
        action: 'player.anonymised',
        summary,
        playerIds: [id],
      });
      for (const batch of await batchesSince(db, clubId, version))
        await eraseIn(db, batch, erasers);
      await eraseInLapsedThrowOffs(db, clubId, erasers.typed);
      await eraseIdentity(db, now, standIn);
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

/** No number is given twice, since the log goes on naming a player who has been deleted. */
async function takeStandIn(db: Db, clubId: string): Promise<{ standIn: string; version: number }> {
  for (;;) {
    const [[{ number, version }]] = await db.query<[[{ number: number; version: number }]]>(
      `UPDATE clubs SET last_anonymous_no = last_anonymous_no + 1 WHERE id = $1
       RETURNING last_anonymous_no AS number, version`,
      [clubId],
    );
    const standIn = `Anonymous ${number}`;
    // Another club's export can have brought the name in.
    if (!(await db.existsBy(Player, { clubId, nameKey: nameKey(standIn) })))
      return { standIn, version };
  }
}

async function eraseIdentity(db: Db, identity: Identity, name: string): Promise<void> {
  const { records, names } = identity;
  const { id, clubId } = records[0]!;
  const fingerprint = await loadFingerprinter(db, clubId);
  const fingerprints = [
    ...names.map(fingerprint.ofName),
    ...compact(records.map(({ memberNo }) => memberNo)).map(fingerprint.ofMemberNo),
  ];
  await db.update(LogEntry, editsOf(records), { details: null });
  await revokeTokens(db, { kind: 'invitation', clubId, email: Any(wordsOf(identity)) });
  const blank = { name, ...keysOf(name), memberNo: null, email: null, accountId: null };
  await db.update(Player, { id: Any(records.map((each) => each.id)) }, blank);
  await db.update(Player, id, { anonymised: true, fingerprints });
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

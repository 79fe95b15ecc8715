import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit';
import { ArrayOverlap, In, IsNull } from 'typeorm';
import type { Db } from '../../platform/database/database';
import { nameOf } from '../access/caller';
import type { ClubAccess } from '../access/club-access';
import { Account } from '../accounts/account.entity';
import type { Edits } from '../clubs/change';
import { ClubWrites, record } from '../clubs/club-writes';
import { LogEntry } from '../clubs/log-entry.entity';
import { loadFingerprinter } from '../players/fingerprints';
import { keysOf } from '../players/name-keys';
import { Player } from '../players/player.entity';
import type { PlayerDto } from '../players/players.dto';
import { loadPlayer, toPlayerDto } from '../players/players.service';
import { eraseMentions } from './erase-mentions';

@Injectable()
export class AnonymisingService {
  constructor(private readonly writes: ClubWrites) {}

  anonymise(access: ClubAccess, id: string): Promise<PlayerDto> {
    const clubId = access.club.id;
    return this.writes.run(access, async (db) => {
      const player = await loadPlayer(db, access, id);
      if (player.anonymised) return { answer: toPlayerDto(player, access), change: null };

      const records = [player, ...(await db.findBy(Player, { mergedInto: id }))];
      const { names, emails } = await pastDetails(db, records);
      const account = player.accountId
        ? await db.findOneBy(Account, { id: player.accountId })
        : null;
      const roster = await db.findBy(Player, { clubId, mergedInto: IsNull() });
      const name = `Anonymous ${roster.filter(({ anonymised }) => anonymised).length + 1}`;

      // Logged before the erasing, since a secretary can anonymise their own record.
      const summary = 'Anonymised a player.';
      await record(db, clubId, nameOf(access.caller), {
        action: 'player.anonymised',
        summary,
        playerIds: [id],
      });
      await eraseMentions(db, clubId, {
        words: compact([...names, ...emails, account?.name, account?.email]),
        spared: await namesInUse(db, clubId),
        standIn: name,
      });

      const fingerprint = await loadFingerprinter(db, clubId);
      const fingerprints = [
        ...names.map(fingerprint.ofName),
        ...compact(records.map(({ memberNo }) => memberNo)).map(fingerprint.ofMemberNo),
      ];
      const blank = { name, ...keysOf(name), memberNo: null, email: null, accountId: null };
      await db.update(Player, { id: In(records.map((each) => each.id)) }, blank);
      await db.update(Player, id, { anonymised: true, fingerprints });
      return { answer: toPlayerDto(await loadPlayer(db, access, id), access), change: null };
    });
  }
}

/** Of players, members, tournaments and seasons. A player called May is no part of the May Cup. */
async function namesInUse(db: Db, clubId: string): Promise<string[]> {
  const rows = await db.query<{ name: string }[]>(
    `SELECT name FROM players WHERE club_id = $1
     UNION SELECT name FROM accounts JOIN memberships ON account_id = id WHERE club_id = $1
     UNION SELECT name FROM tournaments WHERE club_id = $1
     UNION SELECT name FROM seasons WHERE club_id = $1`,
    [clubId],
  );
  return rows.map(({ name }) => name);
}

/** Gathers every name and email that the records have had, and wipes their edits from the log. */
async function pastDetails(
  db: Db,
  records: Player[],
): Promise<{ names: string[]; emails: string[] }> {
  const where = {
    clubId: records[0]!.clubId,
    action: 'player.edited',
    playerIds: ArrayOverlap(records.map(({ id }) => id)),
  };
  const edits = (await db.findBy(LogEntry, where)).map(({ details }) => details as Edits | null);
  await db.update(LogEntry, where, { details: null });
  const everHad = (field: 'name' | 'email'): string[] => {
    const earlier = edits.map((edit) => edit?.[field]?.from as string | null | undefined);
    return uniq(compact([...records.map((each) => each[field]), ...earlier]));
  };
  return { names: everHad('name'), emails: everHad('email') };
}

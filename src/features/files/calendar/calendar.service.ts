import { Injectable, type StreamableFile } from '@nestjs/common';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { asDownload } from '../../../platform/server/file-routes';
import { inSlices } from '../../../platform/threads/in-slices';
import { Club } from '../../clubs/club.entity';
import { Membership } from '../../clubs/members/membership.entity';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { AccountCaller } from '../../identity/access/caller';
import type { ClubAccess } from '../../identity/access/club-access';
import { may, type Role } from '../../identity/access/roles';
import { Account } from '../../identity/accounts/account.entity';
import { issueLink } from '../../identity/credentials/issued-links';
import type { LinkDto } from '../../identity/credentials/link.dto';
import { findToken, revokeTokens } from '../../identity/credentials/tokens';
import { Tournament } from '../../tournaments/tournament.entity';
import { eventsOf } from './calendar-events';
import { writeFeed } from './calendar-feed';
import { loadRevisions } from './revisions';

interface OwnLink {
  kind: 'calendar';
  clubId: string;
  accountId: string;
}

/** A calendar app cannot send a header, so each member's feed has a secret that opens nothing else. */
@Injectable()
export class CalendarService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly settings: Settings,
  ) {}

  replaceLink(access: ClubAccess, caller: AccountCaller): Promise<LinkDto> {
    return this.writes.run(access, async (db) => {
      await revokeTokens(db, ownLink(access, caller));
      const { token, credential } = await issueLink(db, caller, ownLink(access, caller));
      const url = `${this.settings.publicUrl}/api/v1/calendars/${token}.ics`;
      return {
        answer: { id: credential.id, token, url, expiresAt: credential.expiresAt },
        change: { action: 'link.created', link: 'calendar', leavesResults: true },
      };
    });
  }

  async revokeLink(access: ClubAccess, caller: AccountCaller): Promise<void> {
    if (!(await revokeTokens(this.database.db, ownLink(access, caller))))
      throw Problem.notFound('link');
  }

  async feed(token: string): Promise<string> {
    const { db } = this.database;
    const link = found(await findToken(db, 'calendar', token), 'calendar');
    const [clubId, accountId] = [link.clubId!, link.accountId!];
    const stillBelongs =
      (await db.existsBy(Membership, { clubId, accountId })) ||
      (await db.existsBy(Account, { id: accountId, isAdmin: true }));
    if (!stillBelongs) throw Problem.notFound('calendar');
    return this.write(await db.findOneByOrFail(Club, { id: clubId }), 'member');
  }

  async file({ club, role }: ClubAccess): Promise<StreamableFile> {
    return asDownload(Buffer.from(await this.write(club, role)), `${club.name} nights`, 'ics');
  }

  private async write(club: Pick<Club, 'id' | 'name' | 'timeZone'>, role: Role): Promise<string> {
    const { db } = this.database;
    const clubId = club.id;
    // First, or an edit between the two reads would give the old event the new one's sequence.
    const revisionOf = await loadRevisions(db, clubId);
    const tournaments = await db.find(Tournament, {
      where: { clubId },
      order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
    });
    const events = eventsOf(tournaments, {
      timeZone: club.timeZone,
      // A calendar is read at home, where an address of the room's wifi opens nothing.
      site: this.settings.reach === 'internet' ? this.settings.publicUrl : null,
      withNotes: may(role, 'read-inside'),
      revisionOf,
    });
    return inSlices(writeFeed(club.name, events));
  }
}

function ownLink({ club }: ClubAccess, { accountId }: AccountCaller): OwnLink {
  return { kind: 'calendar', clubId: club.id, accountId };
}

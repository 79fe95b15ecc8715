import { compact } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import type { Person } from '../clubs/log/person';
import { InvitedPlayers, type InvitedPlayer } from '../clubs/members/invited-players.port';
import { record } from '../clubs/writes/club-writes';
import { findVisiblePlayers } from './player-store';
import { Player } from './player.entity';

export class InvitedRosterPlayers extends InvitedPlayers {
  async check(db: Db, clubId: string, playerId: string): Promise<InvitedPlayer> {
    const [player] = await findVisiblePlayers(db, clubId, [playerId]);
    if (!player) throw Problem.invalidField('playerId', 'The roster has no such player.');
    const { name, anonymised, accountId } = player;
    if (anonymised) throw Problem.conflict('anonymised', 'An anonymised player cannot be invited.');
    if (accountId) {
      const detail = `${name} has an account already. To link another, first unlink it in the roster.`;
      throw Problem.conflict('player-linked', detail);
    }
    return { playerId, name };
  }

  async find(db: Db, clubId: string, ids: string[]): Promise<Map<string, InvitedPlayer>> {
    const invited = new Map<string, InvitedPlayer>();
    if (ids.length === 0) return invited;
    const records = await db.findBy(Player, { clubId, id: Any(ids) });
    const stayingIds = compact(records.map(({ mergedInto }) => mergedInto));
    const staying = await findVisiblePlayers(db, clubId, stayingIds);
    const byId = new Map([...records, ...staying].map((player) => [player.id, player]));

    for (const { id, mergedInto } of records) {
      const player = byId.get(mergedInto ?? id);
      if (player && !player.anonymised && !player.accountId)
        invited.set(id, { playerId: player.id, name: player.name });
    }
    return invited;
  }

  async link(
    db: Db,
    clubId: string,
    playerId: string,
    member: Person & { accountId: string },
  ): Promise<void> {
    const invited = (await this.find(db, clubId, [playerId])).get(playerId);
    if (!invited) return;

    const { accountId } = member;
    const own = await db.findOneBy(Player, { clubId, accountId });
    if (own) {
      throw Problem.conflict(
        'account-taken',
        `This invitation is for ${invited.name}, and your account is linked to ${own.name}. ` +
          `It is still unused. If you are both, ask the secretary to merge the two.`,
      );
    }
    await db.update(Player, invited.playerId, { accountId });
    await record(db, clubId, member, {
      action: 'player.edited',
      playerIds: [invited.playerId],
      details: { accountId: { from: null, to: accountId } },
    });
  }
}

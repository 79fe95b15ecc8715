import { Injectable } from '@nestjs/common';
import { ArrayContains, In, JsonContains, Not } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import { applyEdit } from '../../clubs/writes/edits';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPlayer, markAsGuest } from '../../players/player-store';
import { entrantOf, loadEntrants } from '../entries/entrants';
import { Entry, type EntryKey } from '../entries/entry.entity';
import { loadOpenTournament } from '../tournament-store';
import type { MemberOrGuestAnswerDto } from './member-or-guest.dto';

@Injectable()
export class MemberOrGuestService {
  constructor(private readonly writes: ClubWrites) {}

  set(access: ClubAccess, key: EntryKey, guest: boolean): Promise<MemberOrGuestAnswerDto> {
    const { tournamentId, playerId } = key;
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      const entrant = entrantOf(await loadEntrants(db, tournamentId), playerId);
      const player = await loadPlayer(db, access, playerId);
      const guestOnRoster = (await isNewcomer(db, access.club.id, key)) ? guest : player.guest;
      const answer = { guest, guestOnRoster };
      const details = applyEdit({ guest: entrant.guest, guestOnRoster: player.guest }, answer);
      if (details?.guest) await db.update(Entry, key, { guest });
      if (details?.guestOnRoster) await markAsGuest(db, playerId, guest);
      const about = { ...inTournament(tournament), playerIds: [playerId] };
      return { answer, change: details && { action: 'entry.edited', ...about, details } };
    });
  }
}

/** All that the roster says of them came from this night's door, which may therefore put it right. */
async function isNewcomer(db: Db, clubId: string, key: EntryKey): Promise<boolean> {
  const { tournamentId, playerId } = key;
  const about = { clubId, playerIds: ArrayContains([playerId]) };
  const adding = { ...about, tournamentId, parameters: JsonContains({ who: 'newcomer' }) };
  const editing = { ...about, action: In(['player.edited', 'player.merged', 'player.anonymised']) };
  return (
    !(await db.existsBy(Entry, { playerId, tournamentId: Not(tournamentId) })) &&
    (await db.existsBy(LogEntry, adding)) &&
    !(await db.existsBy(LogEntry, editing))
  );
}

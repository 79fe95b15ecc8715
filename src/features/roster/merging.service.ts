import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import { nameOf } from '../access/caller';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { Player } from '../players/player.entity';
import type { PlayerDto } from '../players/players.dto';
import { loadPlayer, toPlayerDto } from '../players/players.service';
import { loadEntrants } from '../tournaments/entrants';
import type { EntryDto } from '../tournaments/entries.dto';
import { entrantOf, toEntryDto, type EntryKey } from '../tournaments/entries.service';
import { Entry } from '../tournaments/entry.entity';
import { loadTournament } from '../tournaments/tournament-store';
import { reassignEntries } from './reassign-entries';

/** Mends results that were put under the wrong record: all of one player's, or one entry's. */
@Injectable()
export class MergingService {
  constructor(private readonly writes: ClubWrites) {}

  merge(access: ClubAccess, fromId: string, toId: string): Promise<PlayerDto> {
    return this.writes.run(access, async (db) => {
      const leaving = await loadPlayer(db, access, fromId);
      const staying = await loadOther(db, leaving, toId, 'intoId');
      await refuseTwoPeople(db, leaving, staying);

      const entries = await db.findBy(Entry, { playerId: fromId });
      const tournamentIds = entries.map(({ tournamentId }) => tournamentId);
      const reason = 'Two records of one player were merged.';
      await reassignEntries(db, { tournamentIds, fromId, toId, by: nameOf(access.caller), reason });

      // The record stays on, out of sight, so that an import still knows its name.
      await db.update(Player, { mergedInto: fromId }, { mergedInto: toId });
      await db.update(Player, fromId, { mergedInto: toId, accountId: null });
      staying.memberNo ??= leaving.memberNo;
      staying.email ??= leaving.email;
      staying.accountId ??= leaving.accountId;
      await db.save(staying);
      const summary = 'Merged the first of these records into the second.';
      return {
        answer: toPlayerDto(staying, access),
        change: { action: 'player.merged', summary, playerIds: [fromId, toId] },
      };
    });
  }

  moveEntry(access: ClubAccess, key: EntryKey, toId: string): Promise<EntryDto> {
    const { tournamentId, playerId: fromId } = key;
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      const entrants = await loadEntrants(db, tournamentId);
      entrantOf(entrants, fromId);
      const meant = await loadOther(db, await loadPlayer(db, access, fromId), toId, 'toPlayerId');
      if (entrants.some(({ playerId }) => playerId === toId)) {
        throw Problem.conflict(
          'entered-already',
          `${meant.name} has an entry here. Remove it first.`,
        );
      }
      const reason = 'The entry was moved to the player who was meant.';
      const by = nameOf(access.caller);
      await reassignEntries(db, { tournamentIds: [tournamentId], fromId, toId, by, reason });
      await db.update(Entry, { tournamentId, playerId: toId }, { guest: meant.guest });
      const summary = `Moved an entry in ${tournament.name} from the first of these to the second.`;
      return {
        answer: toEntryDto(entrantOf(await loadEntrants(db, tournamentId), toId), access),
        change: { action: 'entry.moved', summary, tournamentId, playerIds: [fromId, toId] },
      };
    });
  }
}

async function loadOther(db: Db, player: Player, id: string, field: string): Promise<Player> {
  if (id === player.id) throw Problem.invalidField(field, 'That is the same player.');
  const other = await db.findOneBy(Player, { id, clubId: player.clubId, mergedInto: IsNull() });
  if (!other) throw Problem.invalidField(field, 'The club has no such player.');
  return other;
}

async function refuseTwoPeople(db: Db, one: Player, other: Player): Promise<void> {
  const both = `${one.name} and ${other.name}`;
  if (one.anonymised || other.anonymised) {
    throw Problem.conflict('anonymised', 'An anonymised record cannot be merged.');
  }
  if (one.accountId && other.accountId) {
    throw Problem.conflict('two-accounts', `${both} are linked to different accounts.`);
  }
  const [shared] = await db.query<{ name: string; date: string }[]>(
    `SELECT name, date FROM tournaments WHERE id IN (
       SELECT tournament_id FROM entries WHERE player_id = $1
       INTERSECT SELECT tournament_id FROM entries WHERE player_id = $2
     ) ORDER BY date LIMIT 1`,
    [one.id, other.id],
  );
  if (shared) {
    throw Problem.conflict(
      'played-together',
      `${both} were both in ${shared.name}, on ${shared.date}.`,
    );
  }
}

import { Injectable } from '@nestjs/common';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { reassignCash } from '../../cash/payments/payment-store';
import { authorOf } from '../../clubs/log/person';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { findVisiblePlayers, loadPlayer } from '../../players/player-store';
import type { Player } from '../../players/player.entity';
import type { PlayerDto } from '../../players/players.dto';
import { toPlayerDto } from '../../players/players.service';
import { markCorrected } from '../../scoring/cards/imported-cards';
import { reassignCards } from '../../scoring/cards/reassign-cards';
import { reassignEntries } from '../../tournaments/bulk/reassign-entries';
import { entrantOf, loadEntrants, toEntryDto } from '../../tournaments/entries/entrants';
import type { EntryDto } from '../../tournaments/entries/entries.dto';
import { saveEntry } from '../../tournaments/entries/entry-store';
import type { EntryKey } from '../../tournaments/entries/entry.entity';
import { loadTournament } from '../../tournaments/tournament-store';
import type { MergePreviewDto } from '../roster.dto';
import { mergeRecords, type Pair } from './merge-records';
import { previewMerge } from './preview-merge';

/** Mends results that were put under the wrong record: all of one player's, or one entry's. */
@Injectable()
export class MergingService {
  constructor(private readonly writes: ClubWrites) {}

  merge(access: ClubAccess, fromId: string, toId: string): Promise<PlayerDto> {
    return this.writes.run(access, async (db) => {
      const pair = await loadPair(db, access, fromId, toId);
      await mergeRecords(db, access, pair);
      return {
        answer: toPlayerDto(pair.staying, access),
        change: { action: 'player.merged', playerIds: [fromId, toId] },
      };
    });
  }

  preview(access: ClubAccess, fromId: string, toId: string): Promise<MergePreviewDto> {
    return this.writes.run(access, async (db) => {
      const pair = await loadPair(db, access, fromId, toId);
      return { answer: await previewMerge(db, access, pair), change: null };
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
          `${meant.name} has an entry here already. If the two are one person, merge them in the roster.`,
        );
      }
      const reason = 'The entry was moved to the player who was meant.';
      const move = { tournamentIds: [tournamentId], fromId, toId };
      await reassignCards(db, move, authorOf(access.caller), reason);
      await reassignEntries(db, move);
      await reassignCash(db, { tournamentId, fromId, toId });
      await saveEntry(db, {
        tournamentId,
        playerId: toId,
        guest: meant.guest,
        categoryIds: meant.categoryIds,
        backdatingIds: [],
      });
      await markCorrected(db, { tournamentId, playerId: toId });
      return {
        answer: toEntryDto(entrantOf(await loadEntrants(db, tournamentId), toId), access),
        change: { action: 'entry.moved', ...inTournament(tournament), playerIds: [fromId, toId] },
      };
    });
  }
}

async function loadPair(db: Db, access: ClubAccess, fromId: string, toId: string): Promise<Pair> {
  const leaving = await loadPlayer(db, access, fromId);
  return { leaving, staying: await loadOther(db, leaving, toId, 'intoId') };
}

async function loadOther(db: Db, player: Player, id: string, field: string): Promise<Player> {
  if (id === player.id) throw Problem.invalidField(field, 'That is the same player.');
  const [other] = await findVisiblePlayers(db, player.clubId, [id]);
  if (!other) throw Problem.invalidField(field, 'The club has no such player.');
  return other;
}

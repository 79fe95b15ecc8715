import { Injectable } from '@nestjs/common';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { todayAt } from '../../clubs/today';
import { inTournament, type Change } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadOwnPlayer } from '../../players/player-store';
import { PadChanges } from '../play/pad-changes.port';
import { selectStatesOfPlay } from '../play/play.queries';
import { removeEntry } from '../removed-entries/removed-entries';
import { loadOpenTournament } from '../tournament-store';
import type { Tournament } from '../tournament.entity';
import { enterPlayers } from './enter-players';
import { entrantOf, loadEntrants, toEntryDto } from './entrants';
import type { EntryDto } from './entries.dto';
import { Entry } from './entry.entity';

/** A member says whether they are coming. */
@Injectable()
export class SelfEntryService {
  constructor(
    private readonly writes: ClubWrites,
    private readonly pads: PadChanges,
  ) {}

  enter(access: ClubAccess, tournamentId: string): Promise<EntryDto> {
    return this.writes.run(access, async (db) => {
      const { id: playerId } = await loadOwnPlayer(db, access);
      const tournament = await this.loadComing(db, access, tournamentId);
      const playerIds = await enterPlayers(db, tournament, [{ playerId }]);
      const change: Change = {
        action: 'entry.created',
        ...inTournament(tournament),
        who: 'self',
        playerIds,
      };
      return {
        answer: toEntryDto(entrantOf(await loadEntrants(db, tournamentId), playerId), access),
        change: playerIds.length > 0 ? change : null,
      };
    });
  }

  leave(access: ClubAccess, tournamentId: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const { id: playerId } = await loadOwnPlayer(db, access);
      const tournament = await this.loadComing(db, access, tournamentId);
      const entry = await db.findOneBy(Entry, { tournamentId, playerId });
      const which = { tournamentId, playerIds: [playerId] };
      await this.pads.voidUnplayed(db, access, which, 'One of its players is not coming.');
      if (entry) await removeEntry(db, entry);
      const change: Change = {
        action: 'entry.deleted',
        ...inTournament(tournament),
        who: 'self',
        playerIds: [playerId],
      };
      return { answer: undefined, change: entry && change };
    });
  }

  private async loadComing(db: Db, { club }: ClubAccess, id: string): Promise<Tournament> {
    const tournament = await loadOpenTournament(db, id);
    const [state] = await selectStatesOfPlay(db, { tournamentIds: [id] });
    if (!state!.isDrawn && !state!.isPlayed && tournament.date >= todayAt(club)) return tournament;
    const detail = `${tournament.name} is drawn, begun or past. Ask the secretary.`;
    throw Problem.conflict('not-coming', detail);
  }
}

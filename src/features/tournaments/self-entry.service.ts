import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import type { Change } from '../clubs/change';
import { ClubWrites } from '../clubs/club-writes';
import { todayAt } from '../clubs/today';
import { loadOwnPlayer } from '../players/players.service';
import { enterPlayers } from './enter-players';
import { loadEntrants } from './entrants';
import type { EntryDto } from './entries.dto';
import { entrantOf, toEntryDto } from './entries.service';
import { Entry } from './entry.entity';
import { removeEntry } from './removed-entries';
import { loadOpenTournament } from './tournament-store';
import type { Tournament } from './tournament.entity';

/** A member says whether they are coming. */
@Injectable()
export class SelfEntryService {
  constructor(private readonly writes: ClubWrites) {}

  enter(access: ClubAccess, tournamentId: string): Promise<EntryDto> {
    return this.writes.run(access, async (db) => {
      const { id: playerId } = await loadOwnPlayer(db, access);
      const tournament = await loadComing(db, access, tournamentId);
      const playerIds = await enterPlayers(db, tournament, [{ playerId }]);
      const summary = `Entered themselves in ${tournament.name}.`;
      const change: Change = { action: 'entry.created', summary, tournamentId, playerIds };
      return {
        answer: toEntryDto(entrantOf(await loadEntrants(db, tournamentId), playerId), access),
        change: playerIds.length > 0 ? change : null,
      };
    });
  }

  leave(access: ClubAccess, tournamentId: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const { id: playerId } = await loadOwnPlayer(db, access);
      const tournament = await loadComing(db, access, tournamentId);
      const entry = await db.findOneBy(Entry, { tournamentId, playerId });
      if (entry) await removeEntry(db, entry);
      const summary = `Took themselves out of ${tournament.name}.`;
      const change: Change = {
        action: 'entry.deleted',
        summary,
        tournamentId,
        playerIds: [playerId],
      };
      return { answer: undefined, change: entry && change };
    });
  }
}

async function loadComing(db: Db, { club }: ClubAccess, id: string): Promise<Tournament> {
  const tournament = await loadOpenTournament(db, id);
  const [{ hasBegun }] = await db.query<[{ hasBegun: boolean }]>(
    `SELECT EXISTS (SELECT FROM seats WHERE tournament_id = $1)
         OR EXISTS (SELECT FROM cards WHERE tournament_id = $1) AS "hasBegun"`,
    [id],
  );
  if (!hasBegun && tournament.date >= todayAt(club)) return tournament;
  throw Problem.conflict('not-coming', `${tournament.name} is drawn or past. Ask the secretary.`);
}

import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit';
import type { Db } from '../../platform/database/database';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { deleteTournaments } from '../clubs/stored-results';
import type { EditEntryDto } from '../tournaments/entries.dto';
import { EntriesService, type EntryKey } from '../tournaments/entries.service';
import { loadTournament } from '../tournaments/tournament-store';
import { Tournament } from '../tournaments/tournament.entity';
import type { EditTournamentDto } from '../tournaments/tournaments.dto';
import { TournamentsService } from '../tournaments/tournaments.service';
import { compareResults, snapshotResults } from './compare-results';
import type { PreviewDto } from './previews.dto';

/** Does an act for real and rolls it back, so that a preview cannot differ from its act. */
@Injectable()
export class PreviewsService {
  constructor(
    private readonly writes: ClubWrites,
    private readonly tournaments: TournamentsService,
    private readonly entries: EntriesService,
  ) {}

  ofEdit(access: ClubAccess, id: string, edit: EditTournamentDto): Promise<PreviewDto> {
    return this.preview(access, id, (db) => this.tournaments.editWithin(db, access, id, edit));
  }

  ofEntryEdit(access: ClubAccess, key: EntryKey, edit: EditEntryDto): Promise<PreviewDto> {
    return this.preview(access, key.tournamentId, (db) =>
      this.entries.editWithin(db, access, key, edit),
    );
  }

  ofReopening(access: ClubAccess, id: string): Promise<PreviewDto> {
    return this.preview(access, id, (db) => db.update(Tournament, id, { closedAt: null }));
  }

  ofDeleting(access: ClubAccess, id: string): Promise<PreviewDto> {
    return this.preview(access, id, (db) => deleteTournaments(db, 'id', id));
  }

  private preview(
    access: ClubAccess,
    id: string,
    act: (db: Db) => Promise<unknown>,
  ): Promise<PreviewDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      await db.query('SAVEPOINT preview');
      await act(db);
      const changed = await db.findOneBy(Tournament, { id });
      const seasonIds = uniq(compact([shieldOf(tournament), changed && shieldOf(changed)]));
      const after = await snapshotResults(db, id, seasonIds);
      await db.query('ROLLBACK TO SAVEPOINT preview');
      const before = await snapshotResults(db, id, seasonIds);
      return { answer: compareResults(before, after), change: null };
    });
  }
}

/** The season whose Shield it counts for now. */
function shieldOf({ closedAt, countsForShield, seasonId }: Tournament): string | null {
  return closedAt && countsForShield ? seasonId : null;
}

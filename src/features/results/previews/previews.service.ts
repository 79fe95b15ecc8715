import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { ClubWrites } from '../../clubs/writes/club-writes';
import { deleteTournaments } from '../../housekeeping/deleting/stored-results';
import type { ClubAccess } from '../../identity/access/club-access';
import type { EditEntryDto } from '../../tournaments/entries/entries.dto';
import { EntriesService } from '../../tournaments/entries/entries.service';
import type { EntryKey } from '../../tournaments/entries/entry.entity';
import { Tournament } from '../../tournaments/tournament.entity';
import type { EditTournamentDto } from '../../tournaments/tournaments.dto';
import { TournamentsService } from '../../tournaments/tournaments.service';
import { ResultsReader } from '../standings/results-reader';
import { loadCountedSeason } from '../standings/shield-standings';
import { addShield, compareResults, snapshotResults } from './compare-results';
import type { PreviewDto } from './previews.dto';

/** Does an act for real and rolls it back, so that a preview cannot differ from its act. */
@Injectable()
export class PreviewsService {
  constructor(
    private readonly writes: ClubWrites,
    private readonly reader: ResultsReader,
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

  private async preview(
    access: ClubAccess,
    id: string,
    act: (db: Db) => Promise<unknown>,
  ): Promise<PreviewDto> {
    const snapshots = await this.writes.run(access, async (db) => {
      const before = await snapshotResults(db, id);
      await db.query('SAVEPOINT preview');
      await act(db);
      const after = await snapshotResults(db, id);
      await db.query('ROLLBACK TO SAVEPOINT preview');
      return { answer: [before, after] as const, change: null };
    });
    // The season's other nights are read outside the lock, since they can be many.
    for (const seasonId of uniq(compact(snapshots.map(({ counted }) => counted?.seasonId)))) {
      const season = await loadCountedSeason(this.reader, access.club.id, seasonId);
      for (const snapshot of snapshots) await addShield(snapshot, id, season);
    }
    return compareResults(...snapshots);
  }
}

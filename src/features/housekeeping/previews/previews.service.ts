import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { withRollback } from '../../../platform/database/savepoint.queries';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import type { NewAdjustmentDto } from '../../results/adjustments/adjustments.dto';
import { AdjustmentsService } from '../../results/adjustments/adjustments.service';
import { ResultsReader } from '../../results/standings/results-reader';
import { loadCountedSeason } from '../../results/standings/shield-standings';
import type { EditEntryDto } from '../../tournaments/entries/entries.dto';
import { EntriesService } from '../../tournaments/entries/entries.service';
import type { EntryKey } from '../../tournaments/entries/entry.entity';
import type { TeamMoveDto } from '../../tournaments/teams/teams.dto';
import { moveWithin } from '../../tournaments/teams/teams.service';
import { markOpen } from '../../tournaments/tournament-store';
import type { EditTournamentDto } from '../../tournaments/tournaments.dto';
import { TournamentsService } from '../../tournaments/tournaments.service';
import { deleteWithCards } from '../deleting/deleting.service';
import { undoTeamsWithin } from '../undoing-teams/undoing-teams.service';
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
    private readonly adjustments: AdjustmentsService,
  ) {}

  ofEdit(access: ClubAccess, id: string, edit: EditTournamentDto): Promise<PreviewDto> {
    return this.preview(access, id, (db) => this.tournaments.editWithin(db, access, id, edit));
  }

  ofEntryEdit(access: ClubAccess, key: EntryKey, edit: EditEntryDto): Promise<PreviewDto> {
    return this.preview(access, key.tournamentId, (db) =>
      this.entries.editWithin(db, access, key, edit),
    );
  }

  ofAdjustment(access: ClubAccess, id: string, asked: NewAdjustmentDto): Promise<PreviewDto> {
    return this.preview(access, id, (db) => this.adjustments.giveWithin(db, id, asked));
  }

  ofTakingBack(access: ClubAccess, id: string, adjustmentId: string): Promise<PreviewDto> {
    return this.preview(access, id, (db) => this.adjustments.takeBackWithin(db, id, adjustmentId));
  }

  ofMoves(access: ClubAccess, id: string, moves: TeamMoveDto[]): Promise<PreviewDto> {
    return this.preview(access, id, (db) => moveWithin(db, id, moves));
  }

  ofUndoingTeams(access: ClubAccess, id: string, changeId: string): Promise<PreviewDto> {
    return this.preview(access, id, (db) => undoTeamsWithin(db, access, id, changeId));
  }

  ofReopening(access: ClubAccess, id: string): Promise<PreviewDto> {
    return this.preview(access, id, (db) => markOpen(db, id));
  }

  ofDeleting(access: ClubAccess, id: string): Promise<PreviewDto> {
    return this.preview(access, id, (db) => deleteWithCards(db, [id]));
  }

  private async preview(
    access: ClubAccess,
    id: string,
    act: (db: Db) => Promise<unknown>,
  ): Promise<PreviewDto> {
    const snapshots = await this.writes.run(access, async (db) => {
      const before = await snapshotResults(db, id);
      const after = await withRollback(db, async () => {
        await act(db);
        return snapshotResults(db, id);
      });
      return { answer: [before, after] as const, change: null };
    });
    // The season's other tournaments are read outside the lock, since they can be many.
    for (const seasonId of uniq(compact(snapshots.map(({ counted }) => counted?.seasonId)))) {
      const season = await loadCountedSeason(this.reader, access.club.id, seasonId);
      for (const snapshot of snapshots) await addShield(snapshot, id, season);
    }
    return compareResults(...snapshots);
  }
}

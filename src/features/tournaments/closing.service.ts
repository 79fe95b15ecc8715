import { Injectable } from '@nestjs/common';
import { inTournament } from '../clubs/writes/change';
import { ClubWrites } from '../clubs/writes/club-writes';
import type { ClubAccess } from '../identity/access/club-access';
import { cardsMissing } from './play/missing-cards';
import { selectMissingCards } from './play/play.queries';
import { reviveHelperCodes, windDownTableLinks } from './table-links/link-lifetimes';
import { toTournamentDto } from './tournament-answers';
import { loadTournament, markOpen, refuseIfCancelled } from './tournament-store';
import type { TournamentDto } from './tournaments.dto';

@Injectable()
export class ClosingService {
  constructor(private readonly writes: ClubWrites) {}

  close(access: ClubAccess, id: string, force = false): Promise<TournamentDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      if (tournament.closedAt) return { answer: toTournamentDto(tournament, access), change: null };
      refuseIfCancelled(tournament);

      const missing = await selectMissingCards(db, tournament);
      if (missing.length > 0 && !force) throw cardsMissing(missing);
      tournament.closedAt = new Date();
      await db.save(tournament);
      await windDownTableLinks(db, id, tournament.closedAt);

      return {
        answer: toTournamentDto(tournament, access),
        change: {
          action: 'tournament.closed',
          ...inTournament(tournament),
          missingCards: missing.length,
        },
      };
    });
  }

  reopen(access: ClubAccess, id: string): Promise<TournamentDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      if (!tournament.closedAt)
        return { answer: toTournamentDto(tournament, access), change: null };

      tournament.closedAt = null;
      await markOpen(db, id);
      await reviveHelperCodes(db, tournament);
      return {
        answer: toTournamentDto(tournament, access),
        change: { action: 'tournament.reopened', ...inTournament(tournament) },
      };
    });
  }
}

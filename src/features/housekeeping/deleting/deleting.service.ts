import { Injectable } from '@nestjs/common';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { deletePaymentsOf, hasPayments } from '../../cash/payments/payment-store';
import { deleteClub } from '../../clubs/club-store';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { deletePlayer, loadPlayer } from '../../players/player-store';
import { nameWinsOf } from '../../results/past-winners/past-winner-store';
import { deleteCardsOf } from '../../scoring/cards/delete-play';
import { deleteSeason, loadSeason } from '../../seasons/season-store';
import { deleteAdjustmentsOf } from '../../tournaments/adjustment-store';
import { findPlacedIn } from '../../tournaments/away/away-store';
import { deleteTournaments } from '../../tournaments/bulk/delete-tournaments';
import { deleteEntriesOf } from '../../tournaments/entries/entry-store';
import { countCards } from '../../tournaments/play/counted-cards';
import { loadTournament } from '../../tournaments/tournament-store';
import { Tournament } from '../../tournaments/tournament.entity';
import { selectBearingOnResults } from './deleting.queries';
import { emptyClub, findAllTournamentIds } from './empty-club';

const GONE_FOR_GOOD = 'They would be gone for good.';

/** Deletes what other features' rows hang on. `force` confirms the loss of results. */
@Injectable()
export class DeletingService {
  constructor(private readonly writes: ClubWrites) {}

  async club(access: ClubAccess, force?: boolean): Promise<void> {
    const { id } = access.club;
    if (force) await emptyClub(this.writes, access);
    return this.writes.run(access, async (db) => {
      const tournamentIds = await findAllTournamentIds(db, id);
      if (!force) await refuseIfCards(db, tournamentIds, GONE_FOR_GOOD);
      if (!force && (await hasPayments(db, tournamentIds))) {
        const detail = `It has cash sheets. ${GONE_FOR_GOOD} To go ahead, tick the box that confirms it.`;
        throw Problem.conflict('has-payments', detail);
      }
      await deleteWithCards(db, tournamentIds);
      await deleteClub(db, id);
      return { answer: undefined, change: null };
    });
  }

  player(access: ClubAccess, playerId: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const { name } = await loadPlayer(db, access, playerId);
      const placedIn = await findPlacedIn(db, access.club.id, [playerId]);
      if (placedIn.length > 0 || (await selectBearingOnResults(db, { playerId })).length > 0) {
        const detail = `Deleting ${name} would change results. Merge or anonymise them instead.`;
        throw Problem.conflict('has-results', detail);
      }
      await deletePaymentsOf(db, playerId, name);
      await deleteAdjustmentsOf(db, access.club.id, playerId);
      await deleteEntriesOf(db, playerId);
      await nameWinsOf(db, playerId, name);
      await deletePlayer(db, playerId);
      return { answer: undefined, change: { action: 'player.deleted', details: { name } } };
    });
  }

  season(access: ClubAccess, seasonId: string, force?: boolean): Promise<void> {
    return this.writes.run(access, async (db) => {
      const { name } = await loadSeason(db, seasonId);
      const tournaments = await db.find(Tournament, { select: { id: true }, where: { seasonId } });
      const ids = tournaments.map(({ id }) => id);
      const consequence = 'Its Shield would go, and its tournaments would stay without a season.';
      if (!force) await refuseIfCards(db, ids, consequence);
      await deleteSeason(db, seasonId);
      return { answer: undefined, change: { action: 'season.deleted', name } };
    });
  }

  tournament(access: ClubAccess, id: string, force?: boolean): Promise<void> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      // `force` confirms the loss of results, and whoever gives it may not know of the money.
      if (await hasPayments(db, [id])) {
        const detail = `${tournament.name} has payments. Cancel it instead, or first delete its cash sheet.`;
        throw Problem.conflict('has-payments', detail);
      }
      if (!force) await refuseIfCards(db, [id], GONE_FOR_GOOD);
      await deleteWithCards(db, [id]);
      return {
        answer: undefined,
        change: {
          action: 'tournament.deleted',
          ...inTournament(tournament),
          date: tournament.date,
        },
      };
    });
  }
}

export async function deleteWithCards(db: Db, tournamentIds: string[]): Promise<void> {
  await deleteCardsOf(db, tournamentIds);
  await deleteTournaments(db, tournamentIds);
}

async function refuseIfCards(db: Db, tournamentIds: string[], consequence: string): Promise<void> {
  const cards = await countCards(db, tournamentIds);
  if (cards === 0) return;
  const detail = `It has ${cards} cards. ${consequence} To go ahead, tick the box that confirms it.`;
  throw Problem.conflict('has-results', detail);
}

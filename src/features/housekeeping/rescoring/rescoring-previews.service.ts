import { Injectable } from '@nestjs/common';
import { compact, groupBy, keyBy, uniq } from 'es-toolkit';
import { Database } from '../../../platform/database/database';
import { withRollback } from '../../../platform/database/savepoint.queries';
import { findMovedMoney } from '../../cash/sheets/moved-money';
import { SheetReader } from '../../cash/sheets/sheet-reader';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadNames } from '../../players/player-names';
import { ResultsReader } from '../../results/standings/results-reader';
import {
  loadCountedSeason,
  shieldOf,
  toCountedTournament,
} from '../../results/standings/shield-standings';
import { findImportedCards } from '../../scoring/cards/imported-cards';
import { loadPlayedTournaments, type PlayedTournament } from '../../tournaments/play/results';
import { movedRows } from '../previews/compare-results';
import type { MovedTableDto } from '../previews/previews.dto';
import { changesOfNight } from './night-changes';
import { RescoringPlans } from './rescoring-plans';
import type {
  MovedMoneyDto,
  NightChangesDto,
  RescoringDto,
  RescoringPreviewDto,
} from './rescoring.dto';
import { RescoringService } from './rescoring.service';

/** Rescores for real and rolls it back. What was read meanwhile is compared outside the lock. */
@Injectable()
export class RescoringPreviews {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly reader: ResultsReader,
    private readonly sheets: SheetReader,
    private readonly plans: RescoringPlans,
    private readonly rescoring: RescoringService,
  ) {}

  async of(access: ClubAccess, request: RescoringDto): Promise<RescoringPreviewDto> {
    const clubId = access.club.id;
    const early = await this.plans.make(clubId, request);
    const { plans, imported, before, after } = await this.writes.run(access, async (db) => {
      const plans = await this.plans.bringUpToDate(db, clubId, request, early);
      const ids = plans.map(({ tournament }) => tournament.id);
      const imported = await findImportedCards(db, ids);
      const before = await loadPlayedTournaments(db, ids);
      const after = await withRollback(db, async () => {
        await this.rescoring.store(db, access, request, plans);
        return loadPlayedTournaments(db, ids);
      });
      return { answer: { plans, imported, before, after }, change: null };
    });

    const [was, now] = [byId(before), byId(after)];
    const importedIn = groupBy(imported, ({ tournamentId }) => tournamentId);
    const nights: NightChangesDto[] = [];
    for (const plan of plans) {
      const { id } = plan.tournament;
      const night = { plan, imported: importedIn[id] ?? [], before: was[id]!, after: now[id]! };
      nights.push(await this.reader.snapshot(clubId, (db) => changesOfNight(db, night)));
    }
    return {
      nights,
      shields: await this.movedShields(clubId, after),
      money: await this.movedMoney(clubId, after),
    };
  }

  private async movedShields(
    clubId: string,
    rescored: PlayedTournament[],
  ): Promise<MovedTableDto[]> {
    const own = byId(rescored);
    const tables: MovedTableDto[] = [];
    for (const seasonId of uniq(compact(rescored.map(({ tournament }) => tournament.seasonId)))) {
      const stored = await loadCountedSeason(this.reader, clubId, seasonId);
      const tournaments = stored.tournaments.map((each) => {
        const played = own[each.tournamentId];
        return played ? toCountedTournament(played) : each;
      });
      const shields = [await shieldOf(stored), await shieldOf({ ...stored, tournaments })];
      const [before, after] = shields.map(({ standings }) =>
        standings.map(({ playerId, name, rank, value }) => ({
          key: playerId,
          name,
          rank,
          figure: value,
        })),
      );
      tables.push({ kind: 'shield', season: stored.season.name, rows: movedRows(before!, after!) });
    }
    return tables.filter(({ rows }) => rows.length > 0);
  }

  private async movedMoney(clubId: string, rescored: PlayedTournament[]): Promise<MovedMoneyDto[]> {
    const moved = await findMovedMoney(this.sheets, clubId, rescored);
    const nameOf = await loadNames(
      this.database.db,
      moved.map(({ playerId }) => playerId),
    );
    return moved.map(({ night, playerId, before, after }) => ({
      night: { tournamentId: night.tournamentId, tournament: night.name, date: night.date },
      currency: night.terms.currency,
      digits: night.terms.digits,
      name: nameOf(playerId),
      before,
      after,
    }));
  }
}

function byId(played: PlayedTournament[]): Partial<Record<string, PlayedTournament>> {
  return keyBy(played, ({ tournament }) => tournament.id);
}

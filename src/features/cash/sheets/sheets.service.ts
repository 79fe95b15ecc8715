import { Injectable } from '@nestjs/common';
import { groupBy, sortBy } from 'es-toolkit';
import { isUnderWay, sheetsInOrder, type WorkedNight } from '../../../domain/cash/sheets-in-order';
import { Database, type Db } from '../../../platform/database/database';
import { found, Problem } from '../../../platform/http/problem';
import { inSlices } from '../../../platform/threads/in-slices';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadSeason } from '../../seasons/season-store';
import { loadPlayedTournaments } from '../../tournaments/play/results';
import { prizesWith } from '../../tournaments/prize-lists/tournament-prizes';
import { loadTournament } from '../../tournaments/tournament-store';
import { describeMoney } from '../payments/payment-store';
import { byCurrency, toSheetDto } from './sheet-answers';
import { decide, SheetReader, type SheetNight } from './sheet-reader';
import { findSheet, findStartingTerms } from './sheet-store';
import type { CashSheetDto, NightCashDto, SeasonCashDto } from './sheets.dto';
import { selectSeasonSheetIds, selectSheetPlayers } from './sheets.queries';
import { StoredSheet } from './stored-sheet.entity';

@Injectable()
export class SheetsService {
  constructor(
    private readonly database: Database,
    private readonly reader: SheetReader,
    private readonly writes: ClubWrites,
  ) {}

  async ofTournament({ club }: ClubAccess, id: string): Promise<NightCashDto> {
    const { db: plain } = this.database;
    // So that a night with no cash never waits for the others to be read.
    if (!(await findSheet(plain, id))) {
      if (!(await findStartingTerms(plain, await loadTournament(plain, id))))
        return { sheet: null };
    }
    const [nights, { unstarted, rows }] = await this.reader.read(club.id, async (db) => ({
      unstarted: (await findSheet(db, id)) ? [] : await loadUnstarted(db, id),
      rows: await selectSheetPlayers(db, { tournamentIds: [id] }),
    }));
    const all = [...nights, ...unstarted];
    const [worked] = await inSlices(workOut(all, ({ tournamentId }) => tournamentId === id));
    return { sheet: worked ? toSheetDto(worked, rows, unstarted.length === 0) : null };
  }

  async ofSeason(access: ClubAccess, seasonId: string): Promise<SeasonCashDto> {
    const { name, sheets } = await this.allOfSeason(access, seasonId);
    return { seasonId, name, currencies: byCurrency(sheets) };
  }

  /** In order, without the open nights that have had no money yet. */
  async allOfSeason(
    { club }: ClubAccess,
    seasonId: string,
  ): Promise<{ name: string; sheets: CashSheetDto[] }> {
    const [nights, { name, rows }] = await this.reader.read(club.id, async (db) => {
      const season = await loadSeason(db, seasonId);
      const ids = await selectSeasonSheetIds(db, { seasonId });
      const tournamentIds = ids.map(({ id }) => id);
      return { name: season.name, rows: await selectSheetPlayers(db, { tournamentIds }) };
    });
    const isWanted = (night: SheetNight): boolean =>
      night.seasonId === seasonId && isUnderWay(night);
    const worked = await inSlices(workOut(nights, isWanted));
    const rowsOf = groupBy(rows, ({ tournamentId }) => tournamentId);
    const sheets = worked.map((each) =>
      toSheetDto(each, rowsOf[each.night.tournamentId] ?? [], true),
    );
    return { name, sheets };
  }

  remove(access: ClubAccess, id: string, force = false): Promise<void> {
    return this.writes.run(access, async (db) => {
      const details = await describeMoney(db, id);
      if (details && !force) {
        const detail = `It records ${details.takings} taken and ${details.handedOver} handed over, which would be gone for good. To go ahead, tick the box that confirms it.`;
        throw Problem.conflict('has-payments', detail);
      }
      const { affected } = await db.delete(StoredSheet, { tournamentId: id });
      const about = inTournament(await loadTournament(db, id));
      return {
        answer: undefined,
        change: affected ? { action: 'cash.sheet-deleted', ...about, details } : null,
      };
    });
  }
}

/** The night as its first money would find it. None where that would start no sheet. */
async function loadUnstarted(db: Db, id: string): Promise<SheetNight[]> {
  const [first] = await loadPlayedTournaments(db, [id]);
  const played = found(first, 'tournament');
  const terms = await findStartingTerms(db, played.tournament);
  if (!terms) return [];
  const tournament = { ...played.tournament, ...prizesWith(played.tournament, terms.prizes) };
  const noMoney = { takings: 0, payers: 0, handedOver: 0, hasMoney: false, tinCount: null };
  const nothingSettled = { potFees: null, namedWinners: {}, settled: [] };
  return [{ ...decide({ ...played, tournament }), terms, ...noMoney, ...nothingSettled }];
}

function* workOut(
  nights: SheetNight[],
  isWanted: (night: SheetNight) => boolean,
): Generator<void, WorkedNight<SheetNight>[]> {
  const ordered = sortBy(nights, ['order']);
  const wanted: WorkedNight<SheetNight>[] = [];
  for (const worked of sheetsInOrder(ordered.slice(0, ordered.findLastIndex(isWanted) + 1))) {
    if (isWanted(worked.night)) wanted.push(worked);
    yield;
  }
  return wanted;
}

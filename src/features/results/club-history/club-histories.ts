import { Injectable } from '@nestjs/common';
import { asyncNoop, groupBy, sumBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../../platform/database/database';
import { KeyedQueue } from '../../../platform/threads/keyed-queue';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { Season } from '../../seasons/season.entity';
import { Tournament } from '../../tournaments/tournament.entity';
import { loadPastWinners, type NamedPastWinner } from '../past-winners/past-winner-store';
import { Reading, type Selection } from '../standings/reading';
import { ResultsReader } from '../standings/results-reader';
import { rankSeason, type RankedShield } from './ranked-shield';
import { isSettled, rankTournament, type RankedTournament } from './ranked-tournament';

/** A row is a place in a tournament or a Shield, or a past winner, and takes about 300 bytes. */
const MOST_ROWS = 250_000;
/** A tournament's own fields take as much memory as this many rows. */
const ROWS_A_TOURNAMENT = 6;

/** A club's results at one moment. Requests share it, so nothing may alter it. */
export interface ClubHistory {
  today: string;
  /** By date. */
  tournaments: RankedTournament[];
  byId: Map<string, RankedTournament>;
  /** One for each season, the latest first. */
  shields: RankedShield[];
  pastWinners: NamedPastWinner[];
}

interface Outline extends Selection {
  seasons: Season[];
  pastWinners: NamedPastWinner[];
}

interface Kept {
  reading: Reading<Outline, RankedTournament>;
  made?: { outline: Outline; history: ClubHistory };
}

/** Keeps the histories of the clubs that were read most lately, and follows each club's log. */
@Injectable()
export class ClubHistories {
  private readonly kept = new LRUCache<string, Kept>({ maxSize: MOST_ROWS });
  private readonly clubs = new KeyedQueue();

  constructor(private readonly reader: ResultsReader) {}

  async read(access: ClubAccess): Promise<ClubHistory> {
    const [history] = await this.readWith(access, asyncNoop);
    return history;
  }

  /** With whatever else must be of the same moment. Requests take turns, so one does the reading. */
  readWith<Loaded>(
    { club }: ClubAccess,
    load: (db: Db) => Promise<Loaded>,
  ): Promise<[ClubHistory, Loaded]> {
    return this.clubs.run(club.id, async () => {
      const { reading, made } = this.kept.get(club.id) ?? nothingKept(club.id);
      const loaded = await this.reader.catchUp(reading, load);
      const today = todayAt(club);
      if (made?.outline === reading.selected && made.history.today === today) {
        return [made.history, loaded];
      }
      const history = await historyOf(reading, today, made?.history.shields ?? []);
      // The largest club is kept too, though alone.
      const size = Math.min(MOST_ROWS, rowsOf(history));
      this.kept.set(club.id, { reading, made: { outline: reading.selected, history } }, { size });
      return [history, loaded];
    });
  }
}

function nothingKept(clubId: string): Kept {
  return { reading: new Reading(clubId, (db) => loadOutline(db, clubId), rankTournament) };
}

async function loadOutline(db: Db, clubId: string): Promise<Outline> {
  const tournaments = await db.find(Tournament, {
    select: { id: true },
    where: { clubId },
    order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  return {
    tournamentIds: tournaments.map(({ id }) => id),
    seasons: await db.find(Season, { where: { clubId }, order: { endsOn: 'DESC', id: 'ASC' } }),
    pastWinners: await loadPastWinners(db, clubId),
  };
}

async function historyOf(
  { selected, tournaments }: Kept['reading'],
  today: string,
  earlier: RankedShield[],
): Promise<ClubHistory> {
  const counting = tournaments.filter((each) => isSettled(each) && each.summary.countsForShield);
  const bySeason = groupBy(counting, ({ summary }) => summary.seasonId ?? '');
  const shields: RankedShield[] = [];
  for (const season of selected.seasons) {
    const before = earlier.find((shield) => shield.season.id === season.id);
    shields.push(await rankSeason(season, bySeason[season.id] ?? [], before));
  }
  const byId = new Map(tournaments.map((each) => [each.summary.id, each]));
  return { today, tournaments, byId, shields, pastWinners: selected.pastWinners };
}

function rowsOf({ tournaments, shields, pastWinners }: ClubHistory): number {
  return (
    ROWS_A_TOURNAMENT * (1 + tournaments.length) +
    sumBy(tournaments, ({ players, teams }) => players.length + teams.length) +
    sumBy(shields, ({ places }) => 1 + places.size) +
    pastWinners.length
  );
}

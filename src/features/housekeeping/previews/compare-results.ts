import { differenceWith, isEqual, union } from 'es-toolkit';
import { measureOf } from '../../../domain/ranking/result';
import type { Db } from '../../../platform/database/database';
import {
  shieldOf,
  toCountedTournament,
  type CountedSeason,
  type CountedTournament,
} from '../../results/standings/shield-standings';
import type { StandingsDto } from '../../results/standings/standings.dto';
import { standingsOf } from '../../results/standings/tournament-standings';
import { loadPlayedTournaments } from '../../tournaments/play/results';
import { compareOutcomes, outcomesOf, type Outcomes } from './compare-outcomes';
import type {
  MovedRowDto,
  MovedTableDto,
  PadPlaceDto,
  PlacingDto,
  PreviewDto,
} from './previews.dto';
import { selectPendingPads } from './previews.queries';

type Row = PlacingDto & { key: string; name: string };

interface RankedTable extends Omit<MovedTableDto, 'rows'> {
  key: string;
  rows: Row[];
}

/** All the results that one tournament bears on, at one moment. */
export interface ResultsSnapshot {
  cards: number;
  pendingPads: PadPlaceDto[];
  trophy: string | null;
  /** What it brings to a Shield. */
  counted: { seasonId: string; tournament: CountedTournament } | null;
  outcomes: Outcomes | null;
  tables: RankedTable[];
}

export async function snapshotResults(db: Db, tournamentId: string): Promise<ResultsSnapshot> {
  const [played] = await loadPlayedTournaments(db, [tournamentId]);
  if (!played)
    return { cards: 0, pendingPads: [], trophy: null, counted: null, outcomes: null, tables: [] };

  const { tournament } = played;
  const { closedAt, countsForShield, seasonId } = tournament;
  const results = await standingsOf(db, played);
  const { standings } = results;
  return {
    cards: standings.flatMap(({ cards }) => cards).length,
    pendingPads: await selectPendingPads(db, tournament),
    trophy:
      tournament.closedAt && (standings.length > 0 || tournament.away) ? tournament.trophy : null,
    counted:
      closedAt && countsForShield && seasonId
        ? { seasonId, tournament: toCountedTournament(played) }
        : null,
    outcomes: outcomesOf(played, results),
    tables: tablesOf(results),
  };
}

export function tablesOf({ standings, teams, clubs }: StandingsDto): RankedTable[] {
  const table = (kind: RankedTable['kind'], rows: Row[]): RankedTable => {
    return { key: kind, kind, season: null, rows };
  };
  const playerRows = standings.map((row) => toRow(row.playerId, row.name, row, measureOf(row)));
  const teamRows = teams.map((row) => toRow(row.team, row.team, row, measureOf(row)));
  const clubRows = clubs.map((row) => toRow(row.club, row.club, row, row.average));
  return [table('players', playerRows), table('teams', teamRows), table('clubs', clubRows)];
}

/** The season's Shield, with the tournament as the snapshot has it in place of the stored one. */
export async function addShield(
  snapshot: ResultsSnapshot,
  tournamentId: string,
  { season, tournaments }: CountedSeason,
): Promise<void> {
  const others = tournaments.filter((tournament) => tournament.tournamentId !== tournamentId);
  const own = snapshot.counted?.seasonId === season.id ? [snapshot.counted.tournament] : [];
  const { standings } = await shieldOf({ season, tournaments: [...others, ...own] });
  const rows = standings.map((row) => toRow(row.playerId, row.name, row, row.value));
  snapshot.tables.push({ key: season.id, kind: 'shield', season: season.name, rows });
}

function toRow(key: string, name: string, { rank }: Pick<Row, 'rank'>, figure: number): Row {
  return { key, name, rank, figure };
}

export function compareResults(before: ResultsSnapshot, after: ResultsSnapshot): PreviewDto {
  const tables = before.tables.map(({ key, kind, season, rows }) => {
    const later = after.tables.find((table) => table.key === key)?.rows ?? [];
    return { kind, season, rows: movedRows(rows, later) };
  });
  return {
    cardsBefore: before.cards,
    cardsAfter: after.cards,
    pendingPadsCut: differenceWith(before.pendingPads, after.pendingPads, isEqual),
    trophyBefore: before.trophy,
    trophyAfter: after.trophy,
    ...compareOutcomes(before.outcomes, after.outcomes),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}

export function movedRows(before: Row[], after: Row[]): MovedRowDto[] {
  const earlier = new Map(before.map((row) => [row.key, row]));
  const later = new Map(after.map((row) => [row.key, row]));
  const placing = (row?: Row): PlacingDto | null =>
    row ? { rank: row.rank, figure: row.figure } : null;
  return union([...earlier.keys()], [...later.keys()])
    .map((key) => ({
      name: (earlier.get(key) ?? later.get(key))!.name,
      before: placing(earlier.get(key)),
      after: placing(later.get(key)),
    }))
    .filter((row) => !isEqual(row.before, row.after));
}

import { rankPlayers } from '../../../domain/ranking/player-standings';
import { standardRuleSet } from '../../../domain/rules/standard-rule-sets';
import type { Db } from '../../../platform/database/database';
import type { Cell, Table } from '../../../platform/sheets/sheet';
import { inSlices } from '../../../platform/threads/in-slices';
import type { Selection } from '../../results/standings/reading';
import type { ResultsReader } from '../../results/standings/results-reader';
import { Season } from '../../seasons/season.entity';
import { playOf, type PlayedTournament } from '../../tournaments/play/results';
import { Tournament } from '../../tournaments/tournament.entity';
import { NIL } from '../import/layout/words/figures';
import { tournamentLabels } from '../tournament-labels';
import { columnsOf, loadRoster, yesOrNo } from './roster-table';

const COLUMNS = [
  { heading: 'Date', kind: 'date' } as const,
  ...columnsOf('Tournament', 'Player', 'Member No', 'Guest', 'Team'),
  ...columnsOf('Game', 'Score', 'Games', 'Total', 'Points', 'Throw-off'),
  ...columnsOf('Rule Set', 'Season', 'Trophy', 'Shield'),
];

/** How the file names things, each by its id. */
interface Names extends Selection {
  memberNos: Map<string, string | null>;
  seasons: Map<string, string>;
  labels: Map<string, string>;
}

/** Every card that counts, in the form that the import reads. */
export async function resultsTable(
  reader: ResultsReader,
  clubId: string,
  seasonId?: string,
): Promise<Table> {
  const { tournaments, ...names } = await reader.tournaments(
    clubId,
    (db) => selectTournaments(db, clubId, seasonId),
    (played) => played,
  );
  return { title: 'Results', columns: COLUMNS, rows: await inSlices(allRows(tournaments, names)) };
}

async function selectTournaments(db: Db, clubId: string, seasonId?: string): Promise<Names> {
  const { memberNos } = await loadRoster(db, clubId);
  const seasons = new Map((await db.findBy(Season, { clubId })).map(({ id, name }) => [id, name]));
  const all = await db.find(Tournament, {
    select: { id: true, name: true, date: true, createdAt: true, seasonId: true },
    where: { clubId, cancelled: false },
    order: { date: 'ASC', createdAt: 'ASC' },
  });
  const wanted = all.filter((tournament) => !seasonId || tournament.seasonId === seasonId);
  const tournamentIds = wanted.map(({ id }) => id);
  return { memberNos, seasons, labels: tournamentLabels(all), tournamentIds };
}

function* allRows(tournaments: PlayedTournament[], names: Names): Generator<void, Cell[][]> {
  const rows: Cell[][] = [];
  for (const played of tournaments) {
    for (const row of rowsOf(played, names)) rows.push(row);
    yield;
  }
  return rows;
}

function rowsOf(played: PlayedTournament, names: Names): Cell[][] {
  const { tournament, cards } = played;
  const { id, date, rules, trophy } = tournament;
  const label = names.labels.get(id)!;
  const season = names.seasons.get(tournament.seasonId ?? '') ?? null;
  const shield = yesOrNo(Boolean(tournament.countsForShield && season && tournament.closedAt));
  const ruleSet = standardRuleSet(rules.id) ? rules.id : rules.name;
  const places = new Map(
    rankPlayers(playOf(played)).heldThrowOffs.flatMap(({ order }) =>
      order.map((playerId, index) => [playerId, index + 1] as const),
    ),
  );
  return cards.map(({ playerId, name, guest, team, game, games, score, points }) => {
    const isSingle = games === 1;
    return [
      date,
      label,
      name,
      names.memberNos.get(playerId)!,
      yesOrNo(guest),
      team,
      isSingle ? game : null,
      isSingle ? score || NIL : null,
      isSingle ? null : games,
      isSingle ? null : score || NIL,
      points,
      places.get(playerId) ?? null,
      ruleSet,
      season,
      trophy,
      shield,
    ];
  });
}

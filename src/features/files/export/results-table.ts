import { groupBy } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import type { Table } from '../../../platform/sheets/sheet';
import { inSlices } from '../../../platform/threads/in-slices';
import type { Selection } from '../../results/standings/reading';
import type { ResultsReader } from '../../results/standings/results-reader';
import { Season } from '../../seasons/season.entity';
import { Entry } from '../../tournaments/entries/entry.entity';
import { resultsOf, type PlayedTournament } from '../../tournaments/play/results';
import { Tournament } from '../../tournaments/tournament.entity';
import { EVENT_MEANINGS } from '../import/layout/meanings';
import { tournamentLabels } from '../tournament-labels';
import { ResultColumns } from './result-columns';
import { entrantsOf, resultLines, type Entrant, type ResultCells } from './result-lines';
import { loadRoster, yesOrNo } from './roster-table';

const ALWAYS = [
  ...(['Date', 'Tournament', 'Player', 'Member No', 'Guest', 'Team'] as const),
  ...(['Game', 'Score', 'Games', 'Total', 'Points', 'Throw-off'] as const),
  ...(['Rule Set', 'Season', 'Trophy', 'Shield'] as const),
];
const ORDER = [...ALWAYS, 'Club' as const, ...EVENT_MEANINGS];

/** How the file names things, each by its id. */
interface Names extends Selection {
  memberNos: Map<string, string | null>;
  seasons: Map<string, string>;
  labels: Map<string, string>;
  /** Of the tournaments in which one with no card can matter. */
  entered: Record<string, Entrant[]>;
}

/** Every card that counts, and all else that ranks, in the form that the import reads. */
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
  return inSlices(tableOf(tournaments, names));
}

async function selectTournaments(db: Db, clubId: string, seasonId?: string): Promise<Names> {
  const { players, memberNos } = await loadRoster(db, clubId);
  const seasons = new Map((await db.findBy(Season, { clubId })).map(({ id, name }) => [id, name]));
  const all = await db.find(Tournament, {
    select: {
      id: true,
      name: true,
      date: true,
      createdAt: true,
      seasonId: true,
      cuts: true,
      away: true,
    },
    where: { clubId, cancelled: false },
    order: { date: 'ASC', createdAt: 'ASC' },
  });
  const wanted = all.filter((tournament) => !seasonId || tournament.seasonId === seasonId);
  const tournamentIds = wanted.map(({ id }) => id);

  const special = wanted.filter(({ cuts, away }) => cuts.length > 0 || away);
  const entries = await db.findBy(Entry, { tournamentId: Any(special.map(({ id }) => id)) });
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const entrants = entries.map((entry) => ({ ...entry, name: names.get(entry.playerId)! }));
  const entered = groupBy(entrants, ({ tournamentId }) => tournamentId);
  return { memberNos, seasons, labels: tournamentLabels(all), entered, tournamentIds };
}

function* tableOf(tournaments: PlayedTournament[], names: Names): Generator<void, Table> {
  const columns = new ResultColumns(ORDER, ALWAYS);
  for (const played of tournaments) {
    if (played.cards.length > 0) columns.add(linesOf(played, names));
    yield;
  }
  return yield* columns.table();
}

function linesOf(played: PlayedTournament, names: Names): ResultCells[] {
  const { id, seasonId, countsForShield, closedAt } = played.tournament;
  const season = names.seasons.get(seasonId ?? '') ?? null;
  const ofNight = {
    Tournament: names.labels.get(id)!,
    Season: season,
    Shield: yesOrNo(Boolean(countsForShield && season && closedAt)),
  };
  const entrants = entrantsOf(played, names.entered[id] ?? []);
  return resultLines(played, resultsOf(played), entrants, ({ playerId, guest }) => ({
    ...ofNight,
    'Member No': names.memberNos.get(playerId)!,
    Guest: yesOrNo(guest),
  }));
}

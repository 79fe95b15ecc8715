import { keyBy, sortBy } from 'es-toolkit';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import type { Player } from '../../../players/player.entity';
import type { ResultsReader } from '../../../results/standings/results-reader';
import {
  findShieldTournaments,
  shieldOf,
  toCountedTournament,
  wasPlayed,
  type CountedTournament,
} from '../../../results/standings/shield-standings';
import type { Season } from '../../../seasons/season.entity';
import { type PlayedTournament } from '../../../tournaments/play/results';
import type { PreviewedShieldDto } from '../preview.dto';
import type { Plan, PlannedTournament } from './plan';

const MOST_SEASONS = 20;
const MOST_ROWS = 200;

interface Night {
  id: string;
  date: string;
  createdAt: Date;
  counted: CountedTournament;
  /** Kept only where the import adds to it. */
  played?: PlayedTournament;
}

/** The Shields that the plan would change, the latest first, ranked as the stored ones are. */
export async function previewShields(
  reader: ResultsReader,
  clubId: string,
  plan: Plan,
): Promise<PreviewedShieldDto[]> {
  const players = keyBy([...plan.knownPlayers, ...plan.newPlayers], ({ id }) => id);
  const counting = plan.tournaments.filter(
    ({ tournament }) => tournament.countsForShield && tournament.closedAt,
  );
  const changed = new Set(counting.map(({ tournament }) => tournament.seasonId));
  const seasons = [...plan.knownSeasons, ...plan.newSeasons].filter(({ id }) => changed.has(id));

  const shields: PreviewedShieldDto[] = [];
  for (const season of sortBy(seasons, ['startsOn']).reverse().slice(0, MOST_SEASONS)) {
    const planned = counting.filter(({ tournament }) => tournament.seasonId === season.id);
    const stored = await loadNights(reader, clubId, season, planned);
    const nights = new Map(stored.map((night) => [night.id, night]));
    await forEachInSlices(planned, (each) => {
      const { id } = each.tournament;
      nights.set(id, toNight(asPlayed(each, nights.get(id)?.played, players)));
    });
    const isNew = plan.newSeasons.includes(season);
    shields.push({ isNew, ...(await compare(season, stored, [...nights.values()])) });
  }
  return shields;
}

async function loadNights(
  reader: ResultsReader,
  clubId: string,
  season: Season,
  planned: PlannedTournament[],
): Promise<Night[]> {
  const amended = new Set(planned.map(({ before }) => before?.id));
  const { tournaments } = await reader.tournaments(
    clubId,
    async (db) => {
      const counting = await findShieldTournaments(db, { seasonId: season.id });
      return { tournamentIds: counting.map(({ id }) => id) };
    },
    (played): Night => ({
      ...toNight(played),
      ...(amended.has(played.tournament.id) && { played }),
    }),
  );
  return tournaments;
}

function toNight(played: PlayedTournament): Night {
  const { id, date, createdAt } = played.tournament;
  return { id, date, createdAt, counted: toCountedTournament(played) };
}

/** Teams are left out, since they have no part in a Shield. */
function asPlayed(
  { tournament, replaced, cards, absences, guestIds }: PlannedTournament,
  stored: PlayedTournament | undefined,
  players: Record<string, Player>,
): PlayedTournament {
  const added = cards.map((card) => {
    const { name } = players[card.playerId]!;
    const guest = guestIds.has(card.playerId);
    return { ...card, name, guest, categoryIds: [], team: null, club: null };
  });
  const staying = stored?.cards.filter(
    ({ playerId, game }) => !replaced.get(playerId)?.includes(game),
  );
  // Level players stand in the order of their cards, which is that of their names.
  const all = sortBy(
    [...(staying ?? []), ...added],
    [({ playerId }) => players[playerId]?.searchKey, 'playerId'],
  );
  const absent = absences.map(({ playerId, game }) => {
    return { playerId, team: null, lastGame: null, lastSeated: game };
  });
  const entrants = [...(stored?.entrants ?? []), ...absent];
  return { tournament, cards: all, teamSize: null, entrants };
}

async function compare(
  season: Season,
  before: Night[],
  after: Night[],
): Promise<Omit<PreviewedShieldDto, 'isNew'>> {
  const rank = (nights: Night[]): ReturnType<typeof shieldOf> => {
    const inOrder = sortBy(nights, ['date', ({ createdAt }) => createdAt.getTime(), 'id']);
    return shieldOf({
      season,
      tournaments: inOrder.map(({ counted }) => counted).filter(wasPlayed),
    });
  };
  const ranks = new Map((await rank(before)).standings.map((row) => [row.playerId, row.rank]));
  const { tournaments, standings } = await rank(after);
  return {
    season: season.name,
    shield: season.shield,
    nights: tournaments.length,
    standings: standings
      .slice(0, MOST_ROWS)
      .map(({ playerId, rank, name, value, events, games }) => {
        return { rank, name, value, events, games, rankBefore: ranks.get(playerId) ?? null };
      }),
  };
}

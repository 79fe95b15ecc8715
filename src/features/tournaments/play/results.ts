import { groupBy } from 'es-toolkit';
import { Any } from 'typeorm';
import type { CutEntrant, Play } from '../../../domain/ranking/play';
import { rankPlay, type Ranking } from '../../../domain/ranking/rank-play';
import { commonestTeamSize } from '../../../domain/ranking/team-standings';
import type { Db } from '../../../platform/database/database';
import { loadPlacedPlayers, type PlacedPlayer } from '../away/away-store';
import { selectTeams } from '../entries/entries.queries';
import { Tournament } from '../tournament.entity';
import { loadCountedCards, type EntrantsCard } from './counted-cards';
import { selectCutEntrants } from './cuts.queries';

/** A tournament with what its results are made from. */
export interface PlayedTournament {
  tournament: Tournament;
  cards: EntrantsCard[];
  /** How many of a team's cards count in each game. */
  teamSize: number | null;
  /** Read only where it has a cut. */
  entrants: CutEntrant[];
  /** For an away match: has those whom its placings name. */
  placed?: PlacedPlayer[];
}

export type Results = Ranking & Pick<PlayedTournament, 'cards' | 'teamSize'>;

export async function loadResults(db: Db, tournament: Tournament): Promise<Results> {
  const [played] = await withCards(db, [tournament]);
  return resultsOf(played!);
}

/** Five statements at most, however many tournaments there are. */
export async function loadPlayedTournaments(db: Db, ids: string[]): Promise<PlayedTournament[]> {
  return withCards(db, await db.findBy(Tournament, { id: Any(ids) }));
}

export function playOf({ tournament, ...played }: PlayedTournament): Play {
  const { games, cuts, cutsBy, adjustments, throwOffs, rules } = tournament;
  return { games, cuts, cutsBy, adjustments, throwOffs, measure: rules.measure, ...played };
}

export function resultsOf(played: PlayedTournament): Results {
  return { cards: played.cards, teamSize: played.teamSize, ...rankPlay(playOf(played)) };
}

async function withCards(db: Db, tournaments: Tournament[]): Promise<PlayedTournament[]> {
  const ids = tournaments.map(({ id }) => id);
  const cardsOf = await loadCountedCards(db, ids);
  const entered = await selectTeams(db, { tournamentIds: ids });
  const teamsOf = new Map(entered.map(({ id, teams }) => [id, teams]));
  const withCuts = tournaments.filter(({ cuts }) => cuts.length > 0).map(({ id }) => id);
  const entrants =
    withCuts.length > 0 ? await selectCutEntrants(db, { tournamentIds: withCuts }) : [];
  const entrantsOf = groupBy(entrants, ({ tournamentId }) => tournamentId);
  const placed = await loadPlacedPlayers(db, tournaments);
  return tournaments.map((tournament) => ({
    ...(tournament.away && { placed }),
    tournament,
    cards: cardsOf.get(tournament.id)!,
    teamSize: tournament.teamSize ?? commonestTeamSize(teamsOf.get(tournament.id)!),
    entrants: entrantsOf[tournament.id] ?? [],
  }));
}

import { adjustmentsOf } from '../../../domain/ranking/adjustments';
import { rankClubs } from '../../../domain/ranking/team-standings';
import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import { Club } from '../../clubs/club.entity';
import { withWildCards } from '../../tournaments/cuts/wild-cards';
import { withHostsClub } from '../../tournaments/entries/sides';
import {
  loadPlayedTournaments,
  playOf,
  resultsOf,
  type PlayedTournament,
} from '../../tournaments/play/results';
import { awayResultOf } from '../away/away-result';
import type { StandingsDto } from './standings.dto';

export async function loadStandings(db: Db, tournamentId: string): Promise<StandingsDto> {
  const [played] = await loadPlayedTournaments(db, [tournamentId]);
  return standingsOf(db, found(played, 'tournament'));
}

export async function standingsOf(db: Db, played: PlayedTournament): Promise<StandingsDto> {
  const { tournament } = played;
  const { cards, players, teams, teamSize, cutsBy, lines } = resultsOf(played);
  const entrants = new Map(cards.map((card) => [card.playerId, card]));
  return {
    awayResult: awayResultOf(played),
    measure: tournament.rules.measure,
    standings: players.map(({ cards: own, ...row }) => {
      const { name, guest, team, club, categoryIds } = entrants.get(row.playerId)!;
      return {
        ...row,
        ...{ name, guest, team, club, categoryIds },
        cards: own.map(({ game, games, score, points }) => ({ game, games, score, points })),
      };
    }),
    teamSize,
    teams,
    clubs: await clubsOf(db, played),
    cutsBy,
    lines: await withWildCards(db, played, cutsBy, lines),
    adjustments: adjustmentsOf(players, tournament.adjustments),
  };
}

async function clubsOf(db: Db, played: PlayedTournament): Promise<StandingsDto['clubs']> {
  const { tournament, cards } = played;
  // Away, with only our own cards, our club would always come first.
  if (tournament.away || cards.every(({ club }) => club === null)) return [];
  const { name } = await db.findOneByOrFail(Club, { id: tournament.clubId });
  // At another club's event we are not the hosts, whose export has named their own.
  const withClubs = tournament.isVisit ? cards : withHostsClub(cards, name);
  const clubs = rankClubs({ ...playOf(played), cards: withClubs });
  return clubs.length > 1 ? clubs : [];
}

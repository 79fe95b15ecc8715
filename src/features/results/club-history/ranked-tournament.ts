import { sumBy } from 'es-toolkit';
import type { Performance } from '../../../domain/ranking/all-time';
import { gamesPlayed } from '../../../domain/ranking/player-standings';
import type { Ranked } from '../../../domain/ranking/ranks';
import { measureOf } from '../../../domain/ranking/result';
import { isTeamEvent } from '../../../domain/ranking/team-event';
import type { TeamResult } from '../../../domain/ranking/team-standings';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { scoringKey } from '../../../domain/rules/score-alike';
import { resultsOf, type PlayedTournament } from '../../tournaments/play/results';
import { toSummaryDto } from '../../tournaments/tournament-answers';
import type { TournamentSummaryDto } from '../../tournaments/tournaments.dto';
import type { CountedTournament } from '../standings/shield-standings';

export interface PlayerPlace extends Ranked<Performance> {
  name: string;
  guest: boolean;
  team: string | null;
}

/** A tournament's standings without its cards, which is little enough to keep for a whole history. */
export interface RankedTournament {
  summary: TournamentSummaryDto;
  rules: Pick<RuleSet, 'id' | 'name' | 'measure'>;
  /** Equal for rules that score alike. */
  scoring: string;
  /** How many of its games anybody played. */
  length: number;
  players: PlayerPlace[];
  /** None unless it is a team event. */
  teams: Ranked<Omit<TeamResult, 'running'>>[];
}

export const isFirst = ({ rank }: { rank: number | null }): boolean => rank === 1;

/** Closed, with a card that counts. */
export function isSettled({ summary, players }: RankedTournament): boolean {
  return summary.state === 'closed' && players.length > 0;
}

export function rankTournament(played: PlayedTournament): RankedTournament {
  const { rules } = played.tournament;
  const { cards, players, teams } = resultsOf(played);
  const entrants = new Map(cards.map((card) => [card.playerId, card]));
  return {
    summary: toSummaryDto(played.tournament),
    rules: { id: rules.id, name: rules.name, measure: rules.measure },
    scoring: scoringKey(rules),
    length: gamesPlayed(cards),
    players: players.map(({ playerId, rank, games, score, points, cards: own }) => {
      const { name, guest, team } = entrants.get(playerId)!;
      const singles = own.filter((card) => card.games === 1).map(measureOf);
      return {
        playerId,
        name,
        guest,
        team,
        rank,
        games,
        score,
        points,
        bestGame: singles.length > 0 ? Math.max(...singles) : null,
        baluts: sumBy(own, (card) => card.baluts ?? 0),
        gamesWithBoxes: sumBy(own, (card) => (card.baluts === null ? 0 : card.games)),
      };
    }),
    teams: isTeamEvent({ teams }) ? teams.map(({ running, ...team }) => team) : [],
  };
}

export function forShield({ summary, length, players }: RankedTournament): CountedTournament {
  const { id, name, date } = summary;
  const standings = players.filter(({ guest }) => !guest);
  return { about: { id, name, date }, tournamentId: id, games: length, standings };
}

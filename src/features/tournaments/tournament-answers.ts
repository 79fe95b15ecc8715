import type { ClubAccess } from '../identity/access/club-access';
import type { Tournament } from './tournament.entity';
import type { TournamentDto, TournamentSummaryDto } from './tournaments.dto';

export function toSummaryDto(tournament: Tournament): TournamentSummaryDto {
  const { id, name, date, endsOn, games, seasonId, trophy, countsForShield } = tournament;
  const state = tournament.closedAt ? 'closed' : 'open';
  const ruleSet = tournament.rules.id;
  return { id, name, date, endsOn, state, ruleSet, games, seasonId, trophy, countsForShield };
}

export function toTournamentDto(tournament: Tournament, { club }: ClubAccess): TournamentDto {
  const { teamSize, confirmPads, closedAt, rules } = tournament;
  const home = { club: club.slug, clubName: club.name };
  return { ...toSummaryDto(tournament), ...home, teamSize, confirmPads, closedAt, rules };
}

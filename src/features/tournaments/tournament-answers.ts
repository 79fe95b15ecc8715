import type { ClubAccess } from '../identity/access/club-access';
import { may } from '../identity/access/roles';
import type { Tournament } from './tournament.entity';
import type { TournamentDto, TournamentSummaryDto } from './tournaments.dto';

export function toSummaryDto(tournament: Tournament): TournamentSummaryDto {
  const { id, name, date, endsOn, games, seasonId, trophy, away, countsForShield } = tournament;
  const state = tournament.closedAt ? 'closed' : 'open';
  const ruleSet = tournament.rules.id;
  const { startsAt, venue, capacity, movedFrom, cancelled } = tournament;
  return {
    ...{ id, name, date, endsOn, startsAt, venue, capacity, movedFrom, cancelled },
    ...{ state, ruleSet, games, seasonId, trophy, away, countsForShield },
  };
}

export function toTournamentDto(tournament: Tournament, { club, role }: ClubAccess): TournamentDto {
  const { cuts, cutsBy, teamSize, confirmPads, closedAt, rules } = tournament;
  const home = { club: club.slug, clubName: club.name };
  const inside = may(role, 'read-inside') ? { notes: tournament.notes } : {};
  return {
    ...toSummaryDto(tournament),
    ...home,
    ...inside,
    cuts,
    cutsBy,
    teamSize,
    confirmPads,
    closedAt,
    rules,
  };
}

import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useList } from '../../api/reading';
import type { TournamentProps } from '../../tournament/tournament-props';

/** A night with teams has it above the list of names, and any other below. */
export function TeamsLink(
  props: TournamentProps & { shownFor: 'teams' | 'none' },
): ReactElement | null {
  const tournamentId = props.tournament.id;
  const { data: entries } = useList('/tournaments/{tournamentId}/entries', { tournamentId });
  const hasTeams = entries?.some(({ team }) => team);
  if (hasTeams !== (props.shownFor === 'teams')) return null;
  return (
    <p className="actions">
      <Link className="button" href={`/tournaments/${tournamentId}/teams`}>
        {hasTeams ? 'Teams' : 'Make teams'}
      </Link>
      {!hasTeams && <span className="muted">From a team sheet, by hand, or by lot.</span>}
    </p>
  );
}

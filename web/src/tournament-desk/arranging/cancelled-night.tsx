import type { ReactElement } from 'react';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Empty } from '../../ui/states';

/** Stands in for the pages on which a night is played. */
export function CancelledNight({ tournament }: TournamentProps): ReactElement {
  return (
    <Empty>
      {tournament.name} is cancelled. Its sign-ups, entries and seats return if a secretary puts it
      back on.
    </Empty>
  );
}

import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useList } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import type { TournamentProps } from '../../tournament/tournament-props';
import { listOf } from '../../ui/words';
import { isExpected, peopleOf, type Person } from './people';
import { useTaps } from './taps';

/** Says, before a draw, whom it would leave out. */
export function NotCome({ tournament }: TournamentProps): ReactElement | null {
  const { slug } = useClub();
  const key = { tournamentId: tournament.id };
  const { data: roster } = useList('/clubs/{slug}/players', { slug });
  const { data: entries } = useList('/tournaments/{tournamentId}/entries', key);
  const { data: signUps } = useList('/tournaments/{tournamentId}/sign-ups', key);
  const tapOn = useTaps(tournament.id);
  if (!roster || !entries || !signUps) return null;

  const people = peopleOf({ roster, entries, signUps });
  const expected = people.filter(isExpected);
  const unsent = people.filter(tapOn);
  if (expected.length + unsent.length === 0) return null;
  const names = (some: Person[]): string => listOf(some.map(({ name }) => name));
  return (
    <p className="notice" role="status">
      {expected.length > 0 && `Signed up, and not checked in: ${names(expected)}. `}
      {unsent.length > 0 && `Tapped here, and not yet sent: ${names(unsent)}. `}
      Only those who are <Link href={`/tournaments/${tournament.id}/entries`}>checked in</Link> are
      drawn.
    </p>
  );
}

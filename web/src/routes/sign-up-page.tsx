import type { ReactElement } from 'react';
import { useClub } from '../club/club-frame';
import { MembersPage } from '../sign-ups/members-page';
import type { TournamentProps } from '../tournament/tournament-props';
import { lazyPage } from '../ui/lazy-page';

const DeskPage = lazyPage(async () => (await import('./desk-pages')).SignUpDeskPage);

export function SignUpPage({ tournament }: TournamentProps): ReactElement {
  const Page = useClub().mayCheckIn ? DeskPage : MembersPage;
  return <Page tournament={tournament} />;
}

import type { ReactElement } from 'react';
import { NightCashPage } from '../cash/night-cash-page';
import { CancelledNight } from '../tournament-desk/arranging/cancelled-night';
import { DrawPage } from '../tournament-desk/draw/draw-page';
import { EntriesPage } from '../tournament-desk/entries/entries-page';
import { FinishPage } from '../tournament-desk/finish/finish-page';
import { ProgressPage } from '../tournament-desk/progress/progress-page';
import { TeamsPage } from '../tournament-desk/teams/teams-page';
import { TypingPage } from '../tournament-desk/typing/typing-page';
// A scorer goes from Progress to a table, perhaps just as the wifi drops.
import './scorer-pages';
import type { DeskPageProps } from './tournament-pages';

export { DeskPages as ClubDesk } from '../desk/desk-pages';
export { SignUpDeskPage } from '../sign-ups/desk/desk-page';
export { NightActions } from '../tournament-desk/arranging/night-actions';

const PAGES = {
  '/entries': EntriesPage,
  '/teams': TeamsPage,
  '/draw': DrawPage,
  '/progress': ProgressPage,
  '/type': TypingPage,
  '/finish': FinishPage,
  '/cash': NightCashPage,
};

const PATHS_OF_PLAY: DeskPageProps['path'][] = [
  '/entries',
  '/teams',
  '/draw',
  '/progress',
  '/type',
];

export function TournamentDeskPage({ path, tournament }: DeskPageProps): ReactElement {
  const Page = tournament.cancelled && PATHS_OF_PLAY.includes(path) ? CancelledNight : PAGES[path];
  return <Page tournament={tournament} />;
}

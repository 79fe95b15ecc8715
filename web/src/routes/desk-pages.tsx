import type { ReactElement } from 'react';
import { DrawPage } from '../tournament-desk/draw/draw-page';
import { EntriesPage } from '../tournament-desk/entries/entries-page';
import { FinishPage } from '../tournament-desk/finish/finish-page';
import { ProgressPage } from '../tournament-desk/progress/progress-page';
import { TypingPage } from '../tournament-desk/typing/typing-page';
// A scorer goes from Progress to a table, perhaps just as the wifi drops.
import './scorer-pages';
import type { DeskPageProps } from './tournament-pages';

export { DeskPages as ClubDesk } from '../desk/desk-pages';
export { SignUpDeskPage } from '../sign-ups/desk/desk-page';

const PAGES = {
  '/entries': EntriesPage,
  '/draw': DrawPage,
  '/progress': ProgressPage,
  '/type': TypingPage,
  '/finish': FinishPage,
};

export function TournamentDeskPage({ path, tournament }: DeskPageProps): ReactElement {
  const Page = PAGES[path];
  return <Page tournament={tournament} />;
}

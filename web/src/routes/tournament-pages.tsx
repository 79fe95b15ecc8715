import type { ComponentType, ReactElement } from 'react';
import { Link, Route, Switch } from 'wouter';
import { api } from '../api/client';
import { published } from '../api/published';
import { usable, useList, useRead } from '../api/reading';
import { useLive } from '../api/use-live';
import { ClubFrame, useClub, useOwnPlayerId } from '../club/club-frame';
import { OthersPage, type Right } from '../club/others-page';
import { Unopened } from '../club/unopened';
import { ShareButton } from '../sharing/share-button';
import { DrawPage } from '../tournament-desk/draw/draw-page';
import { EntriesPage } from '../tournament-desk/entries/entries-page';
import { FinishPage } from '../tournament-desk/finish/finish-page';
import { ProgressPage } from '../tournament-desk/progress/progress-page';
import { TypingPage } from '../tournament-desk/typing/typing-page';
import { PadsPage } from '../tournament/pads-page';
import { SeatsPage } from '../tournament/seats-page';
import { StandingsPage } from '../tournament/standings-page';
import type { TournamentProps } from '../tournament/tournament-props';
import { Action } from '../ui/forms/form';
import { Heading, NoSuchPage, Tabs } from '../ui/frame';
import { count, daysInWords } from '../ui/words';

interface TournamentPage {
  path: string;
  label: string;
  Page: ComponentType<TournamentProps>;
  needs?: Right;
}

const PAGES: TournamentPage[] = [
  { path: '', label: 'Standings', Page: StandingsPage },
  { path: '/seats', label: 'Seats', Page: SeatsPage },
  { path: '/pads', label: 'Pads', Page: PadsPage },
  { path: '/entries', label: 'Entries', Page: EntriesPage, needs: 'mayRun' },
  { path: '/draw', label: 'Draw', Page: DrawPage, needs: 'mayRun' },
  { path: '/progress', label: 'Progress', Page: ProgressPage, needs: 'mayScore' },
  { path: '/type', label: 'Type in', Page: TypingPage, needs: 'mayScore' },
  { path: '/finish', label: 'Finish', Page: FinishPage, needs: 'mayRun' },
];

export function TournamentPages({ tournamentId }: { tournamentId: string }): ReactElement {
  const reading = useRead('/tournaments/{tournamentId}', { tournamentId });
  const tournament = usable(reading);
  if (!tournament) return <Unopened what="Night" from={reading} />;
  return (
    <ClubFrame slug={tournament.club}>
      <OpenedTournament tournament={tournament} />
    </ClubFrame>
  );
}

function OpenedTournament({ tournament }: TournamentProps): ReactElement {
  const club = useClub();
  const isLive = useLive(tournament.id);
  const base = `/tournaments/${tournament.id}`;
  const about = [
    daysInWords(tournament),
    count(tournament.games, 'game'),
    tournament.rules.name,
    tournament.state === 'closed' && 'closed',
    !isLive && 'reconnecting…',
  ];
  const shown = PAGES.filter(({ needs }) => !needs || club[needs]);
  return (
    <>
      <Heading title={tournament.name} under={about.filter(Boolean).join(' · ')}>
        <OwnEntry tournament={tournament} />
        {tournament.state === 'closed' && <ShareButton tournament={tournament} />}
        {!published && (
          <Link className="button" href={`${base}/screen`}>
            Projector
          </Link>
        )}
      </Heading>
      <Tabs label="Tournament" tabs={shown.map(({ path, label }) => [base + path, label])} />
      <Switch>
        {PAGES.map(({ path, label, Page, needs }) => (
          <Route key={path} path={base + path}>
            {needs && !club[needs] ? (
              <OthersPage name={label} needs={needs} instead={[base, 'See the standings']} />
            ) : (
              <Page tournament={tournament} />
            )}
          </Route>
        ))}
        <Route component={NoSuchPage} />
      </Switch>
    </>
  );
}

function OwnEntry({ tournament }: TournamentProps): ReactElement | null {
  const { today } = useClub();
  const ownId = useOwnPlayerId();
  const key = { tournamentId: tournament.id };
  const isComing = Boolean(ownId) && tournament.state === 'open' && tournament.date >= today;
  const { data: entries } = useList('/tournaments/{tournamentId}/entries', key, isComing);
  const { data: draw } = useRead('/tournaments/{tournamentId}/draw', key, isComing);
  const { data: results } = useRead('/tournaments/{tournamentId}/standings', key, isComing);
  // Once it has seats or results, only the secretary enters and removes.
  const hasBegun = draw?.games.length !== 0 || results?.standings.length !== 0;
  if (!isComing || !entries || hasBegun) return null;
  return entries.some(({ playerId }) => playerId === ownId) ? (
    <Action onClick={() => api.delete('/tournaments/{tournamentId}/entries/me', key)}>
      I can&apos;t come after all
    </Action>
  ) : (
    <Action look="primary" onClick={() => api.put('/tournaments/{tournamentId}/entries/me', key)}>
      I&apos;m coming
    </Action>
  );
}

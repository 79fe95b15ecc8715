import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { AccountPage } from './account/account-page';
import { HomePage } from './account/home-page';
import { JoinPage, ResetPage, SetupPage, ViewPage } from './account/link-pages';
import { SignInPage } from './account/sign-in-page';
import { NewClubPage } from './desk/new-club-page';
import { ClubPages } from './routes/club-pages';
import { TournamentPages } from './routes/tournament-pages';
import { ScreenPage } from './screen/screen-page';
import { Frame, NoSuchPage } from './ui/frame';

export default function Site(): ReactElement {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/sign-in" component={SignInPage} />
      <Route path="/setup" component={SetupPage} />
      <Route path="/join" component={JoinPage} />
      <Route path="/reset" component={ResetPage} />
      <Route path="/view" component={ViewPage} />
      <Route path="/account" component={AccountPage} />
      <Route path="/new-club" component={NewClubPage} />
      <Route path="/clubs/:slug/*?">{({ slug }) => <ClubPages slug={slug} />}</Route>
      <Route path="/tournaments/:id/screen">{({ id }) => <ScreenPage tournamentId={id} />}</Route>
      <Route path="/tournaments/:id/*?">
        {({ id }) => <TournamentPages key={id} tournamentId={id} />}
      </Route>
      <Route>
        <Frame>
          <NoSuchPage />
        </Frame>
      </Route>
    </Switch>
  );
}

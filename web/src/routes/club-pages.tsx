import type { ComponentType, ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { ClubFrame } from '../club/club-frame';
import { ClubHomePage } from '../club/home/club-home-page';
import { HonoursPage } from '../club/honours/honours-page';
import { NightsPage } from '../club/nights/nights-page';
import { PlayersPage } from '../club/players/players-page';
import { ShieldPage } from '../club/shield/shield-page';
import { NoSuchPage } from '../ui/frame';
import { lazyPage } from '../ui/lazy-page';

// It is no tab, and with its charts it is the largest of a member's pages.
const PlayerPage = lazyPage(async () => (await import('../club/players/player-page')).PlayerPage);

interface ClubPagesProps {
  slug: string;
  Desk?: ComponentType;
}

export function ClubPages({ slug, Desk = NoSuchPage }: ClubPagesProps): ReactElement {
  return (
    <ClubFrame slug={slug}>
      <Switch>
        <Route path="/clubs/:slug" component={ClubHomePage} />
        <Route path="/clubs/:slug/shield" component={ShieldPage} />
        <Route path="/clubs/:slug/calendar" component={NightsPage} />
        <Route path="/clubs/:slug/players" component={PlayersPage} />
        <Route path="/clubs/:slug/players/:id">
          {({ id }) => <PlayerPage key={id} playerId={id} />}
        </Route>
        <Route path="/clubs/:slug/honours" component={HonoursPage} />
        <Route path="/clubs/:slug/desk/*?">
          <Desk />
        </Route>
        <Route component={NoSuchPage} />
      </Switch>
    </ClubFrame>
  );
}

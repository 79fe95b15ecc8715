import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { CalendarPage } from '../club/calendar-page';
import { ClubFrame } from '../club/club-frame';
import { HonoursPage } from '../club/honours-page';
import { PlayerPage } from '../club/player-page';
import { PlayersPage } from '../club/players-page';
import { ShieldPage } from '../club/shield-page';
import { DeskPages } from '../desk/desk-pages';
import { NoSuchPage } from '../ui/frame';

export function ClubPages({ slug }: { slug: string }): ReactElement {
  return (
    <ClubFrame slug={slug}>
      <Switch>
        <Route path="/clubs/:slug" component={ShieldPage} />
        <Route path="/clubs/:slug/calendar" component={CalendarPage} />
        <Route path="/clubs/:slug/players" component={PlayersPage} />
        <Route path="/clubs/:slug/players/:id">
          {({ id }) => <PlayerPage key={id} playerId={id} />}
        </Route>
        <Route path="/clubs/:slug/honours" component={HonoursPage} />
        <Route path="/clubs/:slug/desk/*?" component={DeskPages} />
        <Route component={NoSuchPage} />
      </Switch>
    </ClubFrame>
  );
}

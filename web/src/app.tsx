import { lazy, Suspense, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { forgetTablesBefore } from './scorer/sync/table-storage';
import { LinkedTable, OwnTable } from './scorer/table-pages';
import { deviceStorage } from './storage/browser-storage';
import { Loading } from './ui/states';
import { forgetDraftsBefore } from './ui/use-draft';

// The scorer's page comes with the app, so that it never has to fetch code on bad wifi.
const Site = lazy(() => import('./site'));

// A phone would otherwise keep every table that it has ever scored, until its storage is full.
const LONG_AGO = Date.now() - 60 * 24 * 60 * 60_000;
forgetTablesBefore(deviceStorage, LONG_AGO);
forgetDraftsBefore(LONG_AGO);

export function App(): ReactElement {
  return (
    <Suspense fallback={<Loading />}>
      <Switch>
        <Route path="/table" component={LinkedTable} />
        <Route path="/tournaments/:tournamentId/tables/:table">
          {({ tournamentId, table }) => (
            <OwnTable tournamentId={tournamentId} table={Number(table)} />
          )}
        </Route>
        <Route component={Site} />
      </Switch>
    </Suspense>
  );
}

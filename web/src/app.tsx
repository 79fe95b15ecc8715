import { lazy, Suspense, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { LinkedTable, OwnTable } from './scorer/table-pages';
import { Loading } from './ui/states';

// The scorer's page comes with the app, so that it never has to fetch code on bad wifi.
const Site = lazy(() => import('./site'));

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

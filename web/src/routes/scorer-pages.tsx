import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { forgetTablesBefore } from '../scorer/sync/table-storage';
import { LinkedTable, OwnTable } from '../scorer/table-pages';
import { deviceStorage } from '../storage/browser-storage';
import { forgetDraftsBefore } from '../ui/use-draft';

// A phone would otherwise keep every table that it has ever scored, until its storage is full.
// The desks, which keep drafts too, bring this file along.
const LONG_AGO = Date.now() - 60 * 24 * 60 * 60_000;
forgetTablesBefore(deviceStorage, LONG_AGO);
forgetDraftsBefore(LONG_AGO);

export function ScorerPages(): ReactElement {
  return (
    <Switch>
      <Route path="/table" component={LinkedTable} />
      <Route path="/tournaments/:tournamentId/tables/:table">
        {({ tournamentId, table }) => (
          <OwnTable tournamentId={tournamentId} table={Number(table)} />
        )}
      </Route>
    </Switch>
  );
}

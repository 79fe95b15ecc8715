import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { BackupOffer } from '../backups/backup-offer';
import { ClubCashPage } from '../cash/club-cash-page';
import { useClub } from '../club/club-frame';
import { OthersPage } from '../club/others-page';
import { Heading, NoSuchPage, Tabs } from '../ui/frame';
import { CategoriesPage } from './categories/categories-page';
import { FilesPage } from './files/files-page';
import { LogPage } from './log-page';
import { NextSteps } from './next-steps/next-steps';
import { PastWinnersPage } from './past-winners/past-winners-page';
import { PeoplePage } from './people-page';
import { OutdatedCodes } from '../phones/outdated-codes';
import { PhonesPage } from '../phones/phones-page';
import { PrizesPage } from '../prizes/prizes-page';
import { PublishPage } from './publish/publish-page';
import { RosterPage } from './roster/roster-page';
import { RulesPage } from './rules/rules-page';
import { SeasonsPage } from './seasons/seasons-page';
import { SettingsPage } from './settings-page';

const PAGES = [
  ['', 'Roster', RosterPage],
  ['/categories', 'Categories', CategoriesPage],
  ['/seasons', 'Seasons', SeasonsPage],
  ['/prizes', 'Prizes', PrizesPage],
  ['/cash', 'Cash', ClubCashPage],
  ['/past-winners', 'Past winners', PastWinnersPage],
  ['/files', 'Spreadsheets', FilesPage],
  ['/publish', 'Publish', PublishPage],
  ['/people', 'Access', PeoplePage],
  ['/phones', 'Phones', PhonesPage],
  ['/rules', 'Rules', RulesPage],
  ['/settings', 'Club', SettingsPage],
  ['/log', 'Log', LogPage],
] as const;

export function DeskPages(): ReactElement {
  const { base, mayRun } = useClub();
  const desk = `${base}/desk`;
  return (
    <>
      <Heading title="The secretary's desk" />
      {mayRun ? (
        <>
          <Tabs label="Desk" tabs={PAGES.map(([path, label]) => [desk + path, label])} />
          <Route path={desk}>
            <OutdatedCodes />
            <NextSteps />
            <BackupOffer />
          </Route>
          <Switch>
            {PAGES.map(([path, , Page]) => (
              <Route key={path} path={desk + path} component={Page} />
            ))}
            <Route component={NoSuchPage} />
          </Switch>
        </>
      ) : (
        <OthersPage
          name="The Desk"
          needs="mayRun"
          instead={[`${base}/calendar`, "See the club's nights"]}
        />
      )}
    </>
  );
}

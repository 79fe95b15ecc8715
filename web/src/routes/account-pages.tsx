import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { AccountPage } from '../account/account-page';
import { CheckPage } from '../account/check-page';
import { HelperPage } from '../account/helper-page';
import { JoinPage, ResetPage, SetupPage } from '../account/link-pages';
import { SignInPage } from '../account/sign-in-page';
import { NewClubPage } from '../desk/new-club-page';
import { MovedPage } from '../scorer/moving/moved-page';
import { AppPage } from '../account/app-page';
import { Frame, NoSuchPage } from '../ui/frame';

export function AccountPages(): ReactElement {
  return (
    <Switch>
      <Route path="/sign-in" component={SignInPage} />
      <Route path="/setup" component={SetupPage} />
      <Route path="/join" component={JoinPage} />
      <Route path="/reset" component={ResetPage} />
      <Route path="/helper" component={HelperPage} />
      <Route path="/check" component={CheckPage} />
      <Route path="/moved" component={MovedPage} />
      <Route path="/account" component={AccountPage} />
      <Route path="/app" component={AppPage} />
      <Route path="/new-club" component={NewClubPage} />
      <Route>
        <Frame>
          <NoSuchPage />
        </Frame>
      </Route>
    </Switch>
  );
}

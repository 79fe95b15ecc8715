import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { useClub } from '../../club/club-frame';
import type { TournamentProps } from '../../tournament/tournament-props';
import { PasteNames } from '../../tournament-desk/paste-names/paste-names';
import { FormOpener } from '../../ui/forms/form';
import { Loaded } from '../../ui/states';
import { GuestName } from '../guest-opener';
import { SignUpSheet } from '../sign-up-sheet';
import { SIGN_UPS, useSignUps } from '../use-sign-ups';
import { DroppedOut } from './dropped-out';
import { MovedUp } from './moved-up';
import { SignUpLink } from './sign-up-link';
import { SignUpTools } from './sign-up-tools';

/** The members' list, with what it takes to put it right. */
export function SignUpDeskPage({ tournament }: TournamentProps): ReactElement {
  const { mayRun } = useClub();
  const signUps = useSignUps(tournament);
  const key = { tournamentId: tournament.id };
  return (
    <Loaded from={signUps.reading}>
      {() => (
        <>
          {signUps.mayChange && (
            <div className="actions">
              <PasteNames tournament={tournament} />
              <FormOpener
                label="Add a guest"
                onSubmit={(values) =>
                  api.post(SIGN_UPS, key, { signUps: [{ name: values.text('name') }] })
                }
              >
                <p>They take a place, and join the roster only when they are checked in.</p>
                <GuestName />
              </FormOpener>
            </div>
          )}
          {signUps.mayChange && <MovedUp key={tournament.id} signUps={signUps} />}
          <SignUpSheet
            signUps={signUps}
            toolsFor={(signUp) => <SignUpTools signUps={signUps} signUp={signUp} />}
          />
          {signUps.mayChange && <DroppedOut tournament={tournament} />}
          {mayRun && <SignUpLink signUps={signUps} />}
        </>
      )}
    </Loaded>
  );
}

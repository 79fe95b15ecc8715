import type { ReactElement } from 'react';
import { hasStatus, signUpLinkEnded } from '../api/read';
import { hasSignUpLinkEnded } from '../api/sign-up-links';
import { useClub } from '../club/club-frame';
import type { TournamentProps } from '../tournament/tournament-props';
import { Empty, Loaded } from '../ui/states';
import { SignUpSheet } from './sign-up-sheet';
import { useSignUps } from './use-sign-ups';

const ONLY_MEMBERS =
  "Only the club's members see who is coming. Open this night's sign-up link, or sign in.";
const HOW_TO =
  "To sign up or drop out, open this night's sign-up link from the group chat, or tell the secretary.";

export function MembersPage({ tournament }: TournamentProps): ReactElement {
  const { role } = useClub();
  const signUps = useSignUps(tournament);
  const { reading, hasEnded, mayChange } = signUps;
  const ended = hasSignUpLinkEnded() && !hasEnded && signUpLinkEnded().message;
  const isRefused = [401, 403].some((status) => hasStatus(reading.error, status));
  if (role === 'public' && isRefused) return <Empty>{ended || ONLY_MEMBERS}</Empty>;
  return (
    <Loaded from={reading}>
      {() => (
        <>
          {!hasEnded && !mayChange && <p className="notice">{ended || HOW_TO}</p>}
          <SignUpSheet signUps={signUps} />
        </>
      )}
    </Loaded>
  );
}

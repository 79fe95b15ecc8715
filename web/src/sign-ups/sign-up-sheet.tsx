import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import { useList } from '../api/reading';
import type { SignUpDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { rosterToldApart } from '../club/use-told-apart';
import { Action } from '../ui/forms/form';
import { Section } from '../ui/frame';
import { Loaded } from '../ui/states';
import { NameButtons } from './name-buttons';
import { OwnSignUp } from './own-sign-up';
import { SignUpDialog } from './sign-up-dialog';
import { SignUpLists } from './sign-up-lists';
import { nameOf } from './sign-up-words';
import type { SignUps } from './use-sign-ups';
import './sign-ups.css';

interface SheetProps {
  signUps: SignUps;
  /** What the desk adds to a name's dialog. */
  toolsFor?: (signUp: SignUpDto) => ReactNode;
}

/** The list as on a noticeboard, with the ways to write on it. */
export function SignUpSheet({ signUps, toolsFor }: SheetProps): ReactElement {
  const { list, mayChange, hasEnded, tournament } = signUps;
  const [openId, setOpenId] = useState<string | null>(null);
  const close = useCallback(() => setOpenId(null), []);
  const opened = mayChange && list.find(({ id }) => id === openId);
  return (
    <>
      {hasEnded && !tournament.cancelled && <p className="notice">This night is over.</p>}
      {mayChange && <WaysToSignUp signUps={signUps} onOpen={setOpenId} />}
      <SignUpLists signUps={signUps} onOpen={setOpenId} />
      {opened && (
        <SignUpDialog signUps={signUps} signUp={opened} onClose={close}>
          {toolsFor?.(opened)}
        </SignUpDialog>
      )}
      {mayChange && <UndoBar signUps={signUps} />}
    </>
  );
}

function WaysToSignUp(props: { signUps: SignUps; onOpen: (id: string) => void }): ReactElement {
  const { slug, meId, mayCheckIn } = useClub();
  const reading = useList('/clubs/{slug}/players', { slug });
  return (
    <Loaded from={reading} empty="The club has no players yet.">
      {(players) => {
        const roster = rosterToldApart(players);
        const me = roster.find(({ id, anonymised }) => id === meId && !anonymised);
        const names = <NameButtons roster={roster} {...props} />;
        if (!me && !mayCheckIn) return <Section title="Coming? Tap your name">{names}</Section>;
        return (
          <>
            {me && <OwnSignUp signUps={props.signUps} me={me} />}
            <details>
              <summary>{me ? 'Sign up somebody else' : 'Sign somebody up'}</summary>
              {names}
            </details>
          </>
        );
      }}
    </Loaded>
  );
}

function UndoBar({ signUps }: { signUps: SignUps }): ReactElement {
  const { dropped, undo, dismissUndo } = signUps;
  return (
    <div className="sign-up-undo" role="status">
      {dropped && (
        <div className="notice actions">
          <span>
            {nameOf(dropped)} is off the list{dropped.guests && `, with ${dropped.guests}`}.
          </span>
          <Action look="primary" onClick={undo}>
            Undo
          </Action>
          <button className="quiet" onClick={dismissUndo}>
            Hide
          </button>
        </div>
      )}
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { useRead } from '../api/reading';
import { Loaded } from '../ui/states';

interface PasswordGateProps {
  /** What is to be done on the laptop instead, such as "Sign in". */
  task: string;
  children: ReactNode;
}

/** A refusal would come too late, so no password is asked for until the server says that it is safe. */
export function PasswordGate({ task, children }: PasswordGateProps): ReactElement {
  return (
    <Loaded from={useRead('/server', {})}>
      {({ maySendPassword, signInUrl }) =>
        maySendPassword ? (
          children
        ) : (
          <>
            <p className="notice">
              Others on this wifi could read a password, so this device is not asked for one. {task}{' '}
              on the club&apos;s laptop, at {signInUrl}.
            </p>
            <WaysIn />
          </>
        )
      }
    </Loaded>
  );
}

export function WaysIn(): ReactElement {
  return (
    <>
      <h2>This device gets in by a QR code</h2>
      <ul>
        <li>To keep score at a table, scan the code on its pad.</li>
        <li>To help at every table, or to run the night, ask the desk for a helper&apos;s code.</li>
        <li>To follow the results, ask the desk for the view link.</li>
      </ul>
    </>
  );
}

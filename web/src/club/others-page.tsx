import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { helperCode, isForThisPage } from '../api/helper-code';
import { helperCodeEnded } from '../api/read';
import { useCaller } from '../api/reading';
import type { Tab } from '../ui/frame';
import { SignInLink } from '../ui/states';
import { useClub } from './club-frame';

const WHOSE = {
  mayRun: 'secretaries',
  mayRunNight: 'secretaries',
  mayCheckIn: 'secretaries and helpers at the door',
  mayScore: 'scorers and secretaries',
};

export type Right = keyof typeof WHOSE;

interface OthersPageProps {
  name: string;
  needs: Right;
  /** A page that anyone who has come this far can use. */
  instead: Tab;
}

/** Stands in for a page that the visitor's role does not open. */
export function OthersPage({ name, needs, instead }: OthersPageProps): ReactElement {
  const { role, isMember } = useClub();
  const caller = useCaller();
  const [href, label] = instead;
  // A public club's night stays open to a helper whose code has ended.
  const code = helperCode();
  const wasHelping = !isMember && isForThisPage(code) && code.hasEnded;
  return (
    <>
      <p className="notice">
        {name} is for the club&apos;s {WHOSE[needs]}.{' '}
        {isMember && `You are a ${role} here. A secretary can change that.`}
        {wasHelping && helperCodeEnded().message}
      </p>
      <div className="actions">
        <Link className="button" href={href}>
          {label}
        </Link>
        {caller.isSuccess && !caller.data?.account && <SignInLink />}
      </div>
    </>
  );
}

import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { hasStatus } from '../api/read';
import { forgetOwnClubs, useCaller, type Reading } from '../api/reading';
import { lastClub } from '../offline/last-club';
import { Frame, Heading, Section } from '../ui/frame';
import { Loaded, ErrorNotice } from '../ui/states';
import { OwnClubs } from './own-clubs';

interface UnopenedProps {
  what: 'Club' | 'Night';
  from: Reading<unknown>;
}

/** The whole page, while a club or a tournament is loading or cannot be read. */
export function Unopened({ what, from }: UnopenedProps): ReactElement {
  const slug = what === 'Night' && from.error && lastClub();
  return hasStatus(from.error, 404) ? (
    <Frame narrow>
      <Heading title={`This ${what.toLowerCase()} cannot be opened`} />
      <ErrorNotice error={from.error} />
      <OpenClubs />
    </Frame>
  ) : (
    <Frame>
      <Heading title={what} />
      <Loaded from={from}>{() => null}</Loaded>
      {slug && (
        <Link className="button" href={`/clubs/${slug}`}>
          Back to the club
        </Link>
      )}
    </Frame>
  );
}

/** Those that the visitor can open, at their present addresses. */
function OpenClubs(): ReactNode {
  // What was read before would lead back here.
  useEffect(forgetOwnClubs, []);
  const { account, club } = useCaller().data ?? {};
  if (account) {
    return (
      <Section title="Your clubs">
        <OwnClubs />
      </Section>
    );
  }
  return (
    club && (
      <Link className="button" href={`/clubs/${club}`}>
        Open the club of your view link
      </Link>
    )
  );
}

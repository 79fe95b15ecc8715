import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import { useCaller, useList } from '../api/reading';
import { OwnClubs } from '../club/own-clubs';
import { Frame, Heading } from '../ui/frame';
import { Loaded } from '../ui/states';
import { FrontPage } from './front-page';

/** Takes each visitor as near to their club as it can. */
export function HomePage(): ReactElement {
  const caller = useCaller();
  const account = caller.data?.account;
  const clubs = useList('/clubs', {}, Boolean(account));
  if (caller.data === null) return <FrontPage />;
  const slug = caller.data?.club ?? (clubs.data?.length === 1 ? clubs.data[0]?.slug : undefined);
  if (slug) return <Redirect to={`/clubs/${slug}`} replace />;
  if (account?.isAdmin && clubs.data?.length === 0) return <Redirect to="/new-club" replace />;
  return (
    <Frame narrow>
      <Heading title="Your clubs" />
      <Loaded from={caller}>{() => <OwnClubs />}</Loaded>
    </Frame>
  );
}

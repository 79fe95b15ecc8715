import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { api } from '../api/client';
import { keepViewLink, linkToken } from '../api/credential';
import { hasStatus, viewLinkEnded } from '../api/read';
import { Frame, Heading } from '../ui/frame';
import { Loaded, Loading } from '../ui/states';
import { startAfresh } from './signed-in';

/** Gives the club's slug. A signed-in member stays signed in. */
async function openViewLink(token: string): Promise<string> {
  const { kind, club: slug } = await api
    .get('/sessions/current', {}, undefined, { token })
    .catch((error: unknown) => {
      throw hasStatus(error, 401) ? viewLinkEnded() : error;
    });
  if (kind !== 'view' || !slug) throw new Error("This is not a club's view link.");
  keepViewLink(token);
  return slug;
}

export function ViewPage(): ReactElement {
  const token = useLocationProperty(linkToken);
  const opening = useQuery({ queryKey: ['view', token], queryFn: () => openViewLink(token) });
  useEffect(() => {
    if (opening.data) startAfresh(`/clubs/${opening.data}`);
  }, [opening.data]);
  // With no frame, which would ask who the visitor is before the link has said.
  if (!opening.error) return <Loading />;
  return (
    <Frame narrow>
      <Heading title="Opening the club" />
      <Loaded from={opening}>{() => null}</Loaded>
    </Frame>
  );
}

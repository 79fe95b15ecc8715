import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { api } from '../api/client';
import { linkToken, sessionToken } from '../api/credential';
import { keepHelperCode } from '../api/helper-code';
import { hasStatus, helperCodeEnded } from '../api/read';
import { Frame, Heading } from '../ui/frame';
import { ErrorNotice, Loaded, Loading } from '../ui/states';
import { startAfresh } from './signed-in';

/** Gives the page to begin on. */
async function openHelperCode(token: string): Promise<string> {
  const { club, tournamentId, name, role } = await api.get('/sessions/current', {}, undefined, {
    token,
  });
  if (!club || !tournamentId || !name || !role) throw new Error("This is not a helper's code.");
  if (!(await isSignedInToRun(club))) keepHelperCode({ token, tournamentId, name, role });
  return `/tournaments/${tournamentId}/${role === 'door' ? 'entries' : 'progress'}`;
}

/** A secretary who tries a code must not be left with a helper's rights. */
async function isSignedInToRun(slug: string): Promise<boolean> {
  const token = sessionToken();
  if (!token) return false;
  const club = await api.get('/clubs/{slug}', { slug }, undefined, { token }).catch(() => null);
  return club?.role === 'secretary' || club?.role === 'administrator';
}

/** What a helper's QR code opens. */
export function HelperPage(): ReactElement {
  const token = useLocationProperty(linkToken);
  const opening = useQuery({ queryKey: ['helper', token], queryFn: () => openHelperCode(token) });
  useEffect(() => {
    if (opening.data) startAfresh(opening.data);
  }, [opening.data]);
  return (
    <Frame narrow>
      <Heading title="Helping tonight" />
      {hasStatus(opening.error, 401) ? (
        <ErrorNotice error={helperCodeEnded()} />
      ) : (
        <Loaded from={opening}>{() => <Loading />}</Loaded>
      )}
    </Frame>
  );
}

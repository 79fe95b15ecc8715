import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useRead } from '../api/reading';
import type { EndingLinksDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Loaded } from '../ui/states';
import { count, listOf } from '../ui/words';

function notice(links: EndingLinksDto): ReactNode {
  const { invitations, viewLinks, tableLinks, helperCodes, calendarLinks, resetLinks } = links;
  const ending = compact([
    invitations && count(invitations, 'open invitation'),
    viewLinks && (viewLinks === 1 ? "the club's view link" : `${viewLinks} clubs' view links`),
    tableLinks && count(tableLinks, 'table link'),
    links.signUpLinks && count(links.signUpLinks, 'sign-up link'),
    helperCodes && count(helperCodes, "helper's code"),
    resetLinks && count(resetLinks, 'password reset link'),
    calendarLinks && 'their calendar address',
  ]);
  if (ending.length === 0) return <p className="muted">No link ends with this.</p>;
  return (
    <p className="notice">
      Links end with the role of whoever made them. This ends {listOf(ending)}.
      {viewLinks > 0 && ' Members will need a new view link.'}
      {tableLinks + helperCodes > 0 &&
        ' A phone that is scoring by such a link, or by a printed QR code, will need a new one.'}
    </p>
  );
}

/** What ends when a member leaves the club, or stays in it and is no longer a secretary. */
export function MembersEndingLinks({
  accountId,
  stays,
}: {
  accountId: string;
  stays?: boolean;
}): ReactNode {
  const { slug } = useClub();
  return (
    <Loaded from={useRead('/clubs/{slug}/members/{accountId}/links', { slug, accountId })}>
      {(links) => notice(stays ? { ...links, calendarLinks: 0 } : links)}
    </Loaded>
  );
}

export function AdministratorsEndingLinks({ accountId }: { accountId: string }): ReactNode {
  return <Loaded from={useRead('/accounts/{accountId}/links', { accountId })}>{notice}</Loaded>;
}

import type { ReactElement } from 'react';
import { useRead } from '../api/reading';
import { useClub } from '../club/club-frame';

/** For an act that erases something: says where it stays all the same, and for how long. */
export function WhatBackupsKeep(): ReactElement {
  const { slug } = useClub();
  const keptDays = useRead('/clubs/{slug}/backups', { slug }).data?.keptDays;
  return (
    <p>
      Backups that were made before now still hold what is erased.{' '}
      {keptDays
        ? `The server deletes its own once it has run on ${keptDays} more days. One that was downloaded, or was taken before an upgrade, stays until somebody deletes it.`
        : 'They stay until whoever keeps them deletes them.'}
    </p>
  );
}

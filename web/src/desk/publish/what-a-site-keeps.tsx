import type { ReactNode } from 'react';
import { useRead } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import { momentInWords } from '../../ui/words';

/** For whoever is about to erase a name. It says nothing in a club that has never published. */
export function WhatASiteKeeps(): ReactNode {
  const { slug } = useClub();
  const publishedAt = useRead('/clubs/{slug}/publishing', { slug }).data?.publishedAt;
  if (!publishedAt) return null;
  return (
    <p>
      The site that was published on {momentInWords(publishedAt)} keeps the name, until you make it
      again under Publish and replace the old one.
    </p>
  );
}

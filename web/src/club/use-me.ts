import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { hasStatus } from '../api/read';
import { useRead } from '../api/reading';
import type { ClubDto } from '../api/schema';
import { chooseMe, useChosenMe } from '../storage/this-is-me';

/** The reader's own player's id. A chosen one who has since been merged away or deleted is forgotten. */
export function useMe({ id, slug, role }: ClubDto, isMember: boolean): string | null {
  const [location] = useLocation();
  const chosen = useChosenMe(id);
  const own = useRead('/clubs/{slug}/players/me', { slug }, isMember && chosen === undefined);
  // A night's pages can be open to somebody who may not read the roster.
  const mayAsk = Boolean(chosen) && location.startsWith('/clubs/');
  const { error } = useRead('/players/{playerId}', { playerId: chosen ?? '' }, mayAsk);
  // A stranger is asked to sign in, since the server answers what is absent as what is hidden.
  const isGone = hasStatus(error, 404) || (role === 'public' && hasStatus(error, 401));
  useEffect(() => {
    if (isGone) chooseMe(id, undefined);
  }, [id, isGone]);
  return chosen === undefined ? (own.data?.id ?? null) : chosen;
}

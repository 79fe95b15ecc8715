import { createContext, use, useEffect, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { reopenOnRefusal, usable, useRead } from '../api/reading';
import { rightsOf, type Rights } from '../api/roles';
import type { ClubDto } from '../api/schema';
import { Frame } from '../ui/frame';
import { Unopened } from './unopened';

export interface Club extends ClubDto, Rights {
  base: string;
}

const ClubContext = createContext<Club | null>(null);

export function useClub(): Club {
  return use(ClubContext)!;
}

export function ClubFrame({ slug, children }: { slug: string; children: ReactNode }): ReactElement {
  const reading = useRead('/clubs/{slug}', { slug });
  const data = usable(reading);
  useEffect(reopenOnRefusal, []);
  if (!data) return <Unopened what="Club" from={reading} />;

  const { name, role } = data;
  const base = `/clubs/${slug}`;
  const club = { ...data, base, ...rightsOf(role) };
  return (
    <ClubContext value={club}>
      <Frame
        home={[base, name]}
        tabs={[
          [base, 'Shield'],
          [`${base}/calendar`, 'Nights'],
          [`${base}/players`, 'Players'],
          [`${base}/honours`, 'Honours'],
          club.mayRun && [`${base}/desk`, 'Desk'],
        ]}
      >
        {children}
      </Frame>
    </ClubContext>
  );
}

export function PlayerLink({ playerId, name }: { playerId: string; name: string }): ReactElement {
  return <Link href={`${useClub().base}/players/${playerId}`}>{name}</Link>;
}

export function PlayerLinks({
  players,
}: {
  players: { playerId: string; name: string }[];
}): ReactNode {
  return players.map((player, index) => (
    <span key={player.playerId}>
      {index > 0 && ', '}
      <PlayerLink {...player} />
    </span>
  ));
}

/** The player whom the signed-in member's account is linked to, if any. */
export function useOwnPlayerId(): string | undefined {
  const { slug, isMember } = useClub();
  return useRead('/clubs/{slug}/players/me', { slug }, isMember).data?.id;
}

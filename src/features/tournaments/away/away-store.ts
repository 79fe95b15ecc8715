import { isEqual, uniqBy } from 'es-toolkit';
import { Any, IsNull, Not } from 'typeorm';
import type { Away } from '../../../domain/ranking/away';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { NameChange } from '../../clubs/club-store';
import { Player } from '../../players/player.entity';
import { Tournament } from '../tournament.entity';

export type PlacedPlayer = Pick<Player, 'id' | 'name' | 'guest'>;

type AwayMatch = Pick<Tournament, 'id' | 'name'> & { away: Away };

/** Those whom a placing names, who need have no entry. It reads nothing where there are none. */
export async function loadPlacedPlayers(
  db: Db,
  tournaments: Tournament[],
): Promise<PlacedPlayer[]> {
  const ids = tournaments
    .flatMap(({ away }) => away?.placings ?? [])
    .flatMap(({ playerId }) => playerId ?? []);
  if (ids.length === 0) return [];
  return db.find(Player, {
    select: { id: true, name: true, guest: true },
    where: { id: Any(ids) },
  });
}

export async function findPlacedIn(
  db: Db,
  clubId: string,
  playerIds: string[],
): Promise<AwayMatch[]> {
  const matches = await findAwayMatches(db, clubId);
  return matches.filter(({ away }) =>
    away.placings.some(({ playerId }) => playerId && playerIds.includes(playerId)),
  );
}

/** For a merge. Where both records are placed, the better place stays. */
export function reassignPlacings(
  db: Db,
  clubId: string,
  fromId: string,
  toId: string,
): Promise<void> {
  return rewrite(db, clubId, ({ host, placings }) => {
    const moved = placings.map((each) =>
      each.playerId === fromId ? { ...each, playerId: toId } : each,
    );
    return { host, placings: uniqBy(moved, (each) => each.playerId ?? each) };
  });
}

export function renamePlacedTeam(db: Db, { clubId, name, newName }: NameChange): Promise<void> {
  return rewrite(db, clubId, (away) =>
    withPlacedTeamsRenamed(away, (team) => (team === name ? newName : team)),
  );
}

export function withPlacedTeamsRenamed(
  { host, placings }: Away,
  rename: (team: string) => string,
): Away {
  return {
    host,
    placings: placings.map((each) => ({ ...each, team: each.team && rename(each.team) })),
  };
}

export function renameHost(db: Db, { clubId, name, newName }: NameChange): Promise<void> {
  return rewrite(db, clubId, (away) => (away.host === name ? { ...away, host: newName } : away));
}

export async function findAwayMatches(db: Db, clubId: string): Promise<AwayMatch[]> {
  const tournaments = await db.find(Tournament, {
    select: { id: true, name: true, away: true },
    where: { clubId, away: Not(IsNull()) },
  });
  return tournaments.map(({ id, name, away }) => ({ id, name, away: away! }));
}

async function rewrite(db: Db, clubId: string, change: (away: Away) => Away): Promise<void> {
  const changed = (await findAwayMatches(db, clubId)).flatMap(({ id, away }) => {
    const after = change(away);
    return isEqual(after, away) ? [] : { id, away: after };
  });
  await updateMany(db, Tournament, ['away'], changed);
}

import { IsNull, Not } from 'typeorm';
import type { ThrowOff } from '../../../domain/ranking/throw-offs';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { NameChange } from '../../clubs/club-store';
import { renamedSlot } from '../schedules/season-tournaments';
import { Tournament } from '../tournament.entity';
import { renameTeamInEntries } from './renaming.queries';

export async function renameTeam(db: Db, change: NameChange): Promise<void> {
  const { clubId, name, newName } = change;
  await renameTeamInEntries(db, change);
  const tournaments = await db.find(Tournament, {
    select: { id: true, throwOffs: true },
    where: { clubId },
  });
  const renamed = tournaments
    .filter(({ throwOffs }) => throwOffs.some(({ order }) => order.includes(name)))
    .map(({ id, throwOffs }) => {
      return {
        id,
        throwOffs: withTeamsRenamed(throwOffs, (team) => (team === name ? newName : team)),
      };
    });
  await updateMany(db, Tournament, ['throwOffs'], renamed);
}

/** Their schedule follows, or it would go on showing the old name. */
export async function renameTournaments(
  db: Db,
  { clubId, name, newName }: NameChange,
): Promise<void> {
  await db.update(Tournament, { clubId, name }, { name: newName });
  const scheduled = await db.find(Tournament, {
    select: { id: true, scheduledAs: true },
    where: { clubId, scheduledAs: Not(IsNull()) },
  });
  const renamed = scheduled
    .filter(({ scheduledAs }) => scheduledAs === renamedSlot(scheduledAs!, name))
    .map(({ id, scheduledAs }) => ({ id, scheduledAs: renamedSlot(scheduledAs!, newName) }));
  await updateMany(db, Tournament, ['scheduledAs'], renamed);
}

export async function renameTrophy(db: Db, { clubId, name, newName }: NameChange): Promise<void> {
  await db.update(Tournament, { clubId, trophy: name }, { trophy: newName });
}

export async function renameVenue(db: Db, { clubId, name, newName }: NameChange): Promise<void> {
  await db.update(Tournament, { clubId, venue: name }, { venue: newName });
}

export function withTeamsRenamed(
  throwOffs: ThrowOff[],
  rename: (team: string) => string,
): ThrowOff[] {
  return throwOffs.map((throwOff) =>
    throwOff.kind === 'teams' ? { ...throwOff, order: throwOff.order.map(rename) } : throwOff,
  );
}

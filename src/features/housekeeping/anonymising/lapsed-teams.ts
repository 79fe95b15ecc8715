import { isEqual } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { Tournament } from '../../tournaments/tournament.entity';
import type { Eraser } from './name-eraser';
import { loadNamedThings } from './name-holders';

/** A team that is gone can live on in a lapsed throw-off. One that is still entered keeps its name. */
export async function eraseInLapsedThrowOffs(db: Db, clubId: string, erase: Eraser): Promise<void> {
  const things = await loadNamedThings(db, clubId);
  const teams = new Set(things.filter(({ kind }) => kind === 'team').map(({ name }) => name));
  const tournaments = await db.find(Tournament, {
    select: { id: true, throwOffs: true },
    where: { clubId },
  });
  for (const { id, throwOffs } of tournaments) {
    const erased = throwOffs.map((throwOff) => {
      if (throwOff.kind === 'players') return throwOff;
      return {
        ...throwOff,
        order: throwOff.order.map((team) => (teams.has(team) ? team : erase(team))),
      };
    });
    if (!isEqual(erased, throwOffs)) await db.update(Tournament, id, { throwOffs: erased });
  }
}

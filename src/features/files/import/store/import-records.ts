import { randomUUID } from 'node:crypto';
import type { Db } from '../../../../platform/database/database';
import { found } from '../../../../platform/http/problem';
import { Import } from '../import.entity';
import type { ImportDto } from '../imports.dto';
import { countsOf, type Plan } from '../plan/plan';

export async function loadImport(db: Db, id: string): Promise<Import> {
  return found(await db.findOneBy(Import, { id, state: 'stored' }), 'import');
}

/** Its version, and what undoing needs, are added when it is published. */
export function newImport(
  fields: Pick<Import, 'clubId' | 'kind' | 'fileName'>,
  plan: Plan,
): Import {
  return {
    ...fields,
    id: randomUUID(),
    state: 'staging',
    at: new Date(),
    version: 0,
    created: countsOf(plan),
    undoing: { tournaments: [], players: [] },
  };
}

export function toImportDto({ id, kind, fileName, at, created, undoing }: Import): ImportDto {
  const updated = {
    updatedPlayers: undoing.players.length,
    updatedTournaments: undoing.tournaments.length,
  };
  const createdSeasons = undoing.seasonIds?.length ?? 0;
  return { id, kind, fileName, at, created, createdSeasons, ...updated };
}

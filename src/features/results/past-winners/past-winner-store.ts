import { compact } from 'es-toolkit';
import { IsNull } from 'typeorm';
import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import type { NameChange } from '../../clubs/club-store';
import { loadNames } from '../../players/player-names';
import { PastWinner } from './past-winner.entity';

export type NamedPastWinner = PastWinner & {
  /** The linked player's present name, or else the one that was typed. */
  shownName: string;
};

/** The latest first. */
export async function loadPastWinners(db: Db, clubId: string): Promise<NamedPastWinner[]> {
  const order = { year: 'DESC', name: 'ASC', id: 'ASC' } as const;
  return withShownNames(db, await db.find(PastWinner, { where: { clubId }, order }));
}

export async function withShownNames(db: Db, winners: PastWinner[]): Promise<NamedPastWinner[]> {
  const nameOf = await loadNames(db, compact(winners.map(({ playerId }) => playerId)));
  return winners.map((winner) => ({
    ...winner,
    shownName: winner.playerId ? nameOf(winner.playerId) : winner.name,
  }));
}

export function linkPastWinners(db: Db, ids: string[], playerId: string | null): Promise<void> {
  const linked = ids.map((id) => ({ id, playerId, edited: true }));
  return updateMany(db, PastWinner, ['playerId', 'edited'], linked);
}

export async function reassignPastWinners(db: Db, fromId: string, toId: string): Promise<void> {
  await db.update(PastWinner, { playerId: fromId }, { playerId: toId });
}

/** Replaces the typed name in a player's wins, for when the record is anonymised or deleted. */
export async function nameWinsOf(db: Db, playerId: string, name: string): Promise<void> {
  await db.update(PastWinner, { playerId }, { name });
}

export async function renameUnlinkedWinner(db: Db, change: NameChange): Promise<void> {
  const { clubId, name, newName } = change;
  await db.update(PastWinner, { clubId, name, playerId: IsNull() }, { name: newName });
}

export async function renamePastTrophy(db: Db, change: NameChange): Promise<void> {
  const { clubId, name, newName } = change;
  await db.update(PastWinner, { clubId, trophy: name }, { trophy: newName });
}

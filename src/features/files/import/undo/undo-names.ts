import { Any } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { loadFingerprinter } from '../../../players/fingerprints';
import { Player } from '../../../players/player.entity';
import type { Import, NameOfPlayer } from '../import.entity';
import type { ChangesSince } from './changes-since';

export interface NamesUndone {
  /** By player: the fingerprints of the names that they lose. */
  forgotten: Map<string, Set<string>>;
  /** By later import: the names that its results rest on, which now go when it is undone. */
  passedOn: Map<string, NameOfPlayer[]>;
}

/** Takes back the other names that an import gave to players. */
export async function planNames(db: Db, record: Import, since: ChangesSince): Promise<NamesUndone> {
  const plan: NamesUndone = { forgotten: new Map(), passedOn: new Map() };
  const added = (record.undoing.names ?? []).filter(({ isAdded }) => isAdded);
  if (added.length === 0) return plan;

  const records = await db.find(Player, {
    select: { id: true, mergedInto: true, anonymised: true },
    where: { clubId: record.clubId },
  });
  const nowId = new Map(records.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
  const anonymised = new Set(records.filter((each) => each.anonymised).map(({ id }) => id));
  const keyOf = ({ id, fingerprint }: NameOfPlayer): string => `${nowId.get(id)} ${fingerprint}`;
  const going = new Map(added.map((name) => [keyOf(name), name]));

  for (const { id, undoing } of since.laterImports) {
    const needed = (undoing.names ?? []).filter((name) => going.delete(keyOf(name)));
    if (needed.length > 0) plan.passedOn.set(id, needed);
  }
  for (const { id: thenId, fingerprint } of going.values()) {
    const id = nowId.get(thenId);
    // Anonymising has made the name one that no file may bring back.
    if (!id || (anonymised.has(id) && since.players.has(id))) continue;
    // Since then it may have been their own name, which other files will have.
    if (since.players.get(id)?.has('name')) continue;
    plan.forgotten.set(id, (plan.forgotten.get(id) ?? new Set<string>()).add(fingerprint));
  }
  return plan;
}

export async function withoutNames(
  db: Db,
  clubId: string,
  { forgotten }: NamesUndone,
): Promise<Player[]> {
  const { ofName } = await loadFingerprinter(db, clubId);
  const players = await db.findBy(Player, { id: Any([...forgotten.keys()]) });
  return players.map((player) => {
    const going = forgotten.get(player.id)!;
    return {
      ...player,
      otherNames: player.otherNames.filter((name) => !going.has(ofName(name))),
      fingerprints: player.fingerprints.filter((hash) => !going.has(hash)),
    };
  });
}

import { partition, pick, sumBy } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import { Player } from '../../../players/player.entity';
import type { AddedCategories, FilledPlayer, Import } from '../import.entity';
import type { ChangesSince } from './changes-since';
import { selectFilledPlayers, selectKeptPlayers, type KeptPlayer } from './undo.queries';

export interface PlayersUndone {
  removed: number;
  /** Made by the import, and changed or entered since. */
  kept: KeptPlayer[];
  /** With only those of their fields that are put back. */
  emptied: FilledPlayer[];
  /** Those that it gave, to players whose categories nobody has set since. */
  categories: AddedCategories;
  keptDetails: number;
}

export async function planPlayers(
  db: Db,
  record: Import,
  since: ChangesSince,
  stillEnteredIds: string[],
): Promise<PlayersUndone> {
  const { id: importId, clubId, undoing } = record;
  // Having been marked as left, or put in a category, is no reason to keep a name whose results are going.
  const changed = [...since.players].filter(
    ([, fields]) =>
      fields.size === 0 || [...fields].some((field) => field !== 'left' && field !== 'categoryIds'),
  );
  const usedIds = [...changed.map(([id]) => id), ...stillEnteredIds];
  const kept = await selectKeptPlayers(db, { importId, usedIds });
  const made = await db.countBy(Player, { importId });

  const filledIds = undoing.players.map(({ id }) => id);
  const keptIds = kept.map(({ id }) => id);
  const stillHere = await selectFilledPlayers(db, { importId, clubId, filledIds, keptIds });
  const needsNumber = new Map(stillHere.map((player) => [player.id, player.needsNumber]));
  const filled = undoing.players.filter(({ id }) => needsNumber.has(id));
  const emptied = filled.map((player) => {
    const untouched = player.fields.filter((field) => !since.players.get(player.id)?.has(field));
    const fields = untouched.filter((field) => field !== 'memberNo' || !needsNumber.get(player.id));
    return { ...player, fields };
  });
  const details = (players: FilledPlayer[]): number =>
    sumBy(players, ({ fields }) => fields.length);
  const { categories: added = {} } = undoing;
  const [settledIds, untouchedIds] = partition(
    filled.map(({ id }) => id).filter((id) => id in added),
    (id) => since.players.get(id)?.has('categoryIds') ?? false,
  );
  return {
    removed: made - kept.length,
    kept,
    emptied: emptied.filter(({ fields }) => fields.length > 0),
    categories: pick(added, untouchedIds),
    keptDetails: details(filled) - details(emptied) + settledIds.length,
  };
}

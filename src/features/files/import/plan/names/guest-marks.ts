import { uniq } from 'es-toolkit';
import { forEachInSlices } from '../../../../../platform/threads/in-slices';
import { isMarkedGuest } from '../../../../players/name-marks';
import type { Player } from '../../../../players/player.entity';
import type { NamedRow } from './named-row';

/** Where a sheet marks a player as a guest on some nights, they were a member on the others. */
export async function readUnmarkedAsMembers(
  rows: NamedRow[],
  playerOf: Map<NamedRow, Player>,
): Promise<void> {
  const marked = new Set<Player | undefined>();
  await forEachInSlices(rows, (row) => isMarkedGuest(row.name) && marked.add(playerOf.get(row)));
  for (const row of marked.size > 0 ? rows : []) {
    if (marked.has(playerOf.get(row)) && !isMarkedGuest(row.name)) row.guest ??= false;
  }
}

/** Of those who came in as "Kai (G)", and have lost the mark. They may have joined since. */
export function aboutMarkedGuests(
  rows: NamedRow[],
  playerOf: Map<NamedRow, Player>,
  scoringIds: Set<string>,
): string[] {
  const unmarked = rows.flatMap((row) => {
    const player = playerOf.get(row);
    const isGuest = player?.guest && row.guest === undefined && scoringIds.has(player.id);
    return isGuest && player.otherNames.some(isMarkedGuest) && !isMarkedGuest(row.name)
      ? player
      : [];
  });
  return uniq(unmarked).map(
    ({ name }) =>
      `${name} is a guest on the roster, and so stays off the Shield. If they have joined, edit the roster first.`,
  );
}

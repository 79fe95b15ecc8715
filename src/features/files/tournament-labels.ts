import { sortBy } from 'es-toolkit';
import { NAME_LENGTH } from '../../platform/http/fields';
import { nameKey } from '../players/name-keys';
import type { Tournament } from '../tournaments/tournament.entity';

/** By id: how a file names each. A second tournament of one name and day is "Name (2)". */
export function tournamentLabels(tournaments: Tournament[]): Map<string, string> {
  const labels = new Map<string, string>();
  const taken = new Set<string>();
  for (const { id, name, date } of sortBy(tournaments, ['createdAt', 'id'])) {
    let label = name;
    for (let count = 2; taken.has(`${date} ${nameKey(label)}`); count++) {
      label = `${name.slice(0, NAME_LENGTH - 6)} (${count})`;
    }
    taken.add(`${date} ${nameKey(label)}`);
    labels.set(id, label);
  }
  return labels;
}

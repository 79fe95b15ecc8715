import { uniq } from 'es-toolkit';
import type { Player } from '../../../../players/player.entity';
import type { FileNames, NamedRow } from './named-row';
import type { PlayedDates } from './played-dates';
import { allOf, type Holders, type RosterIndex } from './roster-index';

interface Evidence {
  roster: RosterIndex;
  names: FileNames;
  played: PlayedDates;
  rivals: Map<string, Holders>;
}

/**
 * What stored results say of a row whose name several have had. An old row of a running sheet stays
 * its `owner`'s, whatever is chosen for the new ones. A `rival` had the name, and other scores that day.
 */
export function byResults(
  { roster, names, played, rivals }: Evidence,
  row: NamedRow,
  key: string,
): { owner?: Player; rival?: Player } {
  const holders = rivals.get(key);
  if (!holders) return {};
  // One who has a row of that night under their present name does not have this one too.
  const hasNoOtherRow = ({ name, nameKey }: Player): boolean =>
    nameKey === key || !names.find(name)?.dates.has(row.date);
  const fitting = roster.fitting(allOf(holders), row).filter(hasNoOtherRow);
  // An anonymised record's number can be unknown, or be another's by now.
  const having = uniq([...fitting, ...holders.erased]).filter((player) =>
    played.hasCardsOf(player, row),
  );
  if (having.length === 1) return { owner: having[0] };

  const [only, other] = fitting.filter((player) => played.hasPlayed(player, row));
  const isNumbered = roster.ownersOf(row).length > 0;
  if (!only || other || isNumbered || holders.present.includes(only)) return {};
  return holders.present.length > 0 ? { rival: only } : { owner: only };
}

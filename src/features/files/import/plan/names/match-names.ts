import { compact, uniq } from 'es-toolkit';
import type { Db } from '../../../../../platform/database/database';
import { forEachInSlices } from '../../../../../platform/threads/in-slices';
import { nameKey } from '../../../../players/name-keys';
import { otherNamesWith } from '../../../../players/other-names';
import type { Player } from '../../../../players/player.entity';
import { refuseFullRoster } from '../../../../players/players.service';
import type { NameChoiceDto } from '../../choices.dto';
import type { Faults } from '../../read/faults';
import type { Plan, UsedName } from '../plan';
import { listNames } from './list-names';
import { checkChoices, type Choice } from './name-choices';
import { NameMatcher, type Matching } from './name-matcher';
import { FileNames, surestFirst, type NamedRow } from './named-row';
import { PlayedDates } from './played-dates';
import { allOf, RosterIndex, type Holders } from './roster-index';

type AboutPlayers = Pick<
  Plan,
  'names' | 'similarNames' | 'knownPlayers' | 'newPlayers' | 'updatedPlayers' | 'namesUsed'
>;

export interface MatchedNames<Row> extends AboutPlayers {
  /** A row that has a fault is left out. */
  playerOf: Map<Row, Player>;
}

/** Holds the names of a file against the roster. It stores nothing. */
export async function matchNames<Row extends NamedRow>(
  db: Db,
  clubId: string,
  rows: Row[],
  settled: { choices?: NameChoiceDto[]; byDefault?: Matching['byDefault']; makesPlayers?: boolean },
  faults: Faults,
): Promise<MatchedNames<Row>> {
  const roster = await RosterIndex.load(db, clubId);
  const names = new FileNames();
  await forEachInSlices(rows, (row) => names.add(row));
  const choices = checkChoices(settled.choices ?? [], names, roster);
  const rivals = await findRivals(names, roster, choices);
  const dates = compact(uniq(rows.map(({ date }) => date)));
  const played = await PlayedDates.load(db, uniq([...rivals.values()].flatMap(allOf)), dates);

  const { byDefault, makesPlayers = true } = settled;
  const given = { clubId, roster, names, choices, byDefault, played, rivals, faults, makesPlayers };
  const matcher = new NameMatcher(given);
  const playerOf = new Map<Row, Player>();
  await forEachInSlices(surestFirst(rows), (row) => {
    const player = matcher.match(row);
    if (player) playerOf.set(row, player);
    refuseFullRoster(matcher.added.size);
  });

  const namesUsed = await rememberNames(names, playerOf, roster);
  const renamed = uniq(namesUsed.filter(({ isAdded }) => isAdded).map(({ player }) => player));
  return {
    playerOf,
    ...(await listNames(names, matcher, roster.known)),
    knownPlayers: roster.known,
    newPlayers: [...matcher.added.keys()],
    updatedPlayers: renamed
      .filter((player) => !matcher.added.has(player))
      .map((player) => ({ player, fields: [] })),
    namesUsed,
  };
}

/** For the names that more than one player could answer to. One who is chosen counts as present. */
async function findRivals(
  names: FileNames,
  roster: RosterIndex,
  choices: Map<string, Choice>,
): Promise<Map<string, Holders>> {
  const rivals = new Map<string, Holders>();
  const others = [...choices.values()].flatMap((choice) =>
    choice.kind === 'same' ? choice.as : [],
  );
  const keys = uniq([...names.all.map(({ key }) => key), ...others.map(nameKey)]);
  await forEachInSlices(keys, (key) => {
    const holders = roster.holdersOf(key);
    const choice = choices.get(key);
    const all = allOf(holders);
    if (all.length === 0 || (all.length === 1 && !all[0]!.anonymised && !choice)) return;
    if (choice?.kind === 'player' && !all.includes(choice.player)) {
      holders.present.push(choice.player);
    }
    rivals.set(key, holders);
  });
  return rivals;
}

/** Gives each player the names that the file has for them, so that the next file asks nothing. */
async function rememberNames(
  names: FileNames,
  playerOf: Map<NamedRow, Player>,
  roster: RosterIndex,
): Promise<UsedName[]> {
  const used: UsedName[] = [];
  await forEachInSlices(names.all, ({ name, key, rows }) => {
    const telling = rows.filter(({ ownerId, sharedName }) => !ownerId && !sharedName);
    const players = compact(uniq(telling.map((row) => playerOf.get(row))));
    for (const player of players.filter((each) => each.nameKey !== key)) {
      const fingerprint = roster.fingerprint.ofName(name);
      const isAdded = !allOf(roster.holdersOf(name)).includes(player);
      used.push({ player, fingerprint, isAdded, name });
      if (!isAdded) continue;
      if (player.anonymised) player.fingerprints.push(fingerprint);
      else player.otherNames = otherNamesWith(player, [name]);
    }
  });
  return used;
}

import { compact, sortBy, uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { NAME_LENGTH } from '../../../platform/http/fields';
import { renameClub, type NameChange } from '../../clubs/club-store';
import { nameKey } from '../../players/name-keys';
import {
  renamePastTrophy,
  renameUnlinkedWinner,
} from '../../results/past-winners/past-winner-store';
import { renameVariations } from '../../seasons/rule-sets/variation-store';
import { renameSeasons } from '../../seasons/season-store';
import { findAwayMatches, renameHost, renamePlacedTeam } from '../../tournaments/away/away-store';
import {
  renameTeam,
  renameTournaments,
  renameTrophy,
  renameVenue,
} from '../../tournaments/bulk/renaming';
import {
  renameTournamentsRules,
  renameVisitingClub,
  selectSides,
} from '../../tournaments/bulk/renaming.queries';
import type { NameHolderDto } from '../roster.dto';
import { selectNamedThings } from './anonymising.queries';
import type { Eraser } from './name-eraser';

type Kind = Exclude<NameHolderDto['kind'], 'former-member'>;

const ROOM_FOR_A_NUMBER = 5;

/** The things that a club names, and so may have named after a person, with who renames each. */
const RENAMERS: Record<Kind, ((db: Db, change: NameChange) => Promise<unknown>)[]> = {
  team: [renameTeam, renamePlacedTeam],
  'visiting-club': [renameVisitingClub, renameHost],
  tournament: [renameTournaments],
  venue: [renameVenue],
  trophy: [renameTrophy, renamePastTrophy],
  'past-winner': [renameUnlinkedWinner],
  season: [renameSeasons],
  'rule-set': [renameVariations, renameTournamentsRules],
  club: [renameClub],
};

export interface NamedThing {
  kind: Kind;
  name: string;
}

/** By kind, and then by name. */
export async function loadNamedThings(db: Db, clubId: string): Promise<NamedThing[]> {
  const sides = await selectSides(db, { clubId });
  for (const { away } of await findAwayMatches(db, clubId)) {
    sides.push(
      { team: null, club: away.host },
      ...away.placings.map(({ team }) => ({ team, club: null })),
    );
  }
  const ofKind = (kind: Kind, names: (string | null)[]): NamedThing[] =>
    uniq(compact(names)).map((name) => ({ kind, name }));
  const things = [
    ...ofKind(
      'team',
      sides.map(({ team }) => team),
    ),
    ...ofKind(
      'visiting-club',
      sides.map(({ club }) => club),
    ),
    ...((await selectNamedThings(db, { clubId })) as NamedThing[]),
  ];
  return sortBy(things, [({ kind }) => Object.keys(RENAMERS).indexOf(kind), 'name']);
}

export type Renaming = NamedThing & { newName: string };

/** Two teams or trophies under one name would count as one, so a name that is taken gets a number. */
export function planRenamings(all: NamedThing[], chosen: NamedThing[], erase: Eraser): Renaming[] {
  const keyOf = (kind: Kind, name: string): string => `${kind} ${nameKey(name)}`;
  const taken = new Set(all.map(({ kind, name }) => keyOf(kind, name)));
  return chosen.map(({ kind, name }) => {
    // A venue can be longer than a name, and nothing is counted by it.
    if (kind === 'venue') return { kind, name, newName: erase(name) };
    const erased = erase(name)
      .slice(0, NAME_LENGTH - ROOM_FOR_A_NUMBER)
      .trim();
    // Two spellings of a winner were one person all along.
    if (kind === 'past-winner') return { kind, name, newName: erased };
    let newName = erased;
    for (let number = 2; taken.has(keyOf(kind, newName)); number++)
      newName = `${erased} (${number})`;
    taken.add(keyOf(kind, newName));
    return { kind, name, newName };
  });
}

export async function rename(
  db: Db,
  clubId: string,
  { kind, name, newName }: Renaming,
): Promise<void> {
  for (const renamer of RENAMERS[kind]) await renamer(db, { clubId, name, newName });
}

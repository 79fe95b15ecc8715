import { Raw } from 'typeorm';
import type { ThrowOff } from '../../../domain/ranking/ties';
import type { Db } from '../../../platform/database/database';
import { NAME_LENGTH } from '../../../platform/http/fields';
import { nameKey } from '../../players/name-keys';
import { renameSchedules } from '../../tournaments/schedules/schedule-nights';
import { Tournament } from '../../tournaments/tournament.entity';
import type { NameHolderDto } from '../roster.dto';
import type { Eraser } from './name-eraser';

type Kind = NameHolderDto['kind'];

/** In SQL, where `$1` is the club's id and `$3` the new name. */
interface StoredName {
  table: string;
  name: string;
  within: string;
  rename: string;
}

const IN_CLUB = 'club_id = $1';
const IN_ITS_TOURNAMENTS = 'tournament_id IN (SELECT id FROM tournaments WHERE club_id = $1)';
const ROOM_FOR_A_NUMBER = 5;

function inColumn(table: string, name: string, within = IN_CLUB): StoredName {
  return { table, name, within, rename: `${name} = $3` };
}

function inEntries(name: string): StoredName[] {
  return ['entries', 'removed_entries'].map((table) => inColumn(table, name, IN_ITS_TOURNAMENTS));
}

function inRules(table: string): StoredName {
  const rename = `rules = jsonb_set(rules, '{name}', to_jsonb($3::text))`;
  return { table, name: `rules ->> 'name'`, within: IN_CLUB, rename };
}

/** The things that a club names, and so may have named after a person. */
const STORED_NAMES: Record<Kind, StoredName[]> = {
  team: inEntries('team'),
  'visiting-club': inEntries('club'),
  tournament: [inColumn('tournaments', 'name')],
  trophy: [inColumn('tournaments', 'trophy')],
  season: [inColumn('seasons', 'name')],
  'rule-set': [inRules('rule_variations'), inRules('tournaments')],
  club: [inColumn('clubs', 'name', 'id = $1')],
};

export async function loadNamedThings(db: Db, clubId: string): Promise<NameHolderDto[]> {
  const things: NameHolderDto[] = [];
  for (const kind of Object.keys(STORED_NAMES) as Kind[]) {
    const selects = STORED_NAMES[kind].map(({ table, name, within }) => {
      return `SELECT DISTINCT ${name} AS name FROM ${table} WHERE ${within} AND ${name} IS NOT NULL`;
    });
    const rows = await db.query<{ name: string }[]>(`${selects.join(' UNION ')} ORDER BY name`, [
      clubId,
    ]);
    for (const { name } of rows) things.push({ kind, name });
  }
  return things;
}

export type Renaming = NameHolderDto & { newName: string };

/** Two teams or trophies under one name would count as one, so a name that is taken gets a number. */
export function planRenamings(
  all: NameHolderDto[],
  chosen: NameHolderDto[],
  erase: Eraser,
): Renaming[] {
  const keyOf = (kind: Kind, name: string): string => `${kind} ${nameKey(name)}`;
  const taken = new Set(all.map(({ kind, name }) => keyOf(kind, name)));
  return chosen.map(({ kind, name }) => {
    const erased = erase(name)
      .slice(0, NAME_LENGTH - ROOM_FOR_A_NUMBER)
      .trim();
    let newName = erased;
    for (let number = 2; taken.has(keyOf(kind, newName)); number++)
      newName = `${erased} (${number})`;
    taken.add(keyOf(kind, newName));
    return { kind, name, newName };
  });
}

export async function rename(db: Db, clubId: string, renaming: Renaming): Promise<void> {
  for (const { table, name, within, rename } of STORED_NAMES[renaming.kind]) {
    await db.query(`UPDATE ${table} SET ${rename} WHERE ${within} AND ${name} = $2`, [
      clubId,
      renaming.name,
      renaming.newName,
    ]);
  }
  if (renaming.kind === 'team') await renameInThrowOffs(db, clubId, renaming);
  if (renaming.kind === 'tournament') await renameSchedules(db, clubId, renaming);
}

async function renameInThrowOffs(
  db: Db,
  clubId: string,
  { name, newName }: Renaming,
): Promise<void> {
  const naming = Raw((column) => `${column} @> :team`, {
    team: JSON.stringify([{ kind: 'teams', order: [name] }]),
  });
  const renamed = (throwOffs: ThrowOff[]): ThrowOff[] =>
    throwOffs.map((throwOff) => {
      return { ...throwOff, order: throwOff.order.map((key) => (key === name ? newName : key)) };
    });
  for (const { id, throwOffs } of await db.findBy(Tournament, { clubId, throwOffs: naming })) {
    await db.update(Tournament, id, { throwOffs: renamed(throwOffs) });
  }
}

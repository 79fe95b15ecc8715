import { updateMany } from '../../../platform/database/bulk.queries';
import type { Db } from '../../../platform/database/database';
import { withPlacedTeamsRenamed } from '../away/away-store';
import { withTeamsRenamed } from '../bulk/renaming';
import type { Entrant } from '../entries/entries.queries';
import { Entry } from '../entries/entry.entity';
import { Spellings } from '../entries/sides';
import { RemovedEntry } from '../removed-entries/removed-entry.entity';
import { Tournament } from '../tournament.entity';

/** A side that is left out stays as it is. */
export type WantedSides = Pick<Entry, 'playerId'> & Partial<Sides>;

type Sides = Pick<Entry, 'team' | 'club'>;

interface Edit {
  from: string | null;
  to: string | null;
}

export interface SideChange {
  /** The player's id. The log shows the shortest key first. */
  who: string;
  team?: Edit;
  club?: Edit;
}

/** Sets entrants' teams and clubs, and says what changed. A name is spelt as the others have it. */
export async function setSides(
  db: Db,
  tournament: Tournament,
  entrants: Entrant[],
  wanted: WantedSides[],
): Promise<SideChange[]> {
  const wantedOf = new Map(wanted.map((sides) => [sides.playerId, sides]));
  const staying = entrants.map(({ playerId, team, club }) => ({
    team: wantedOf.get(playerId)?.team === undefined ? team : null,
    club: wantedOf.get(playerId)?.club === undefined ? club : null,
  }));
  const spellings = new Spellings(staying);
  const pairs = entrants.map((before) => {
    const { team = before.team, club = before.club } = wantedOf.get(before.playerId) ?? {};
    return { before, after: spellings.respell({ team, club }) };
  });
  const changed = pairs.filter(({ before, after }) => {
    return before.team !== after.team || before.club !== after.club;
  });

  const rows = changed.map(({ before: { playerId }, after }) => {
    return { tournamentId: tournament.id, playerId, ...after };
  });
  await updateMany(db, Entry, ['team', 'club'], rows);
  const teams = pairs.map(({ before, after }) => ({ from: before.team, to: after.team }));
  await followRenames(db, tournament, renamesIn(teams));
  return changed.map(({ before, after }) => ({
    who: before.playerId,
    ...(before.team !== after.team && { team: { from: before.team, to: after.team } }),
    ...(before.club !== after.club && { club: { from: before.club, to: after.club } }),
  }));
}

/** The same players under another name are the same team. */
function renamesIn(teams: Edit[]): Map<string, string> {
  const wentTo = new Map<string | null, Set<string | null>>();
  const cameFrom = new Map<string | null, Set<string | null>>();
  for (const { from, to } of teams) {
    wentTo.set(from, (wentTo.get(from) ?? new Set()).add(to));
    cameFrom.set(to, (cameFrom.get(to) ?? new Set()).add(from));
  }
  const renames = new Map<string, string>();
  for (const { from, to } of teams) {
    const isWhole = wentTo.get(from)!.size === 1 && cameFrom.get(to)!.size === 1;
    if (from && to && from !== to && isWhole) renames.set(from, to);
  }
  return renames;
}

async function followRenames(
  db: Db,
  tournament: Tournament,
  renames: Map<string, string>,
): Promise<void> {
  if (renames.size === 0) return;
  const rename = (team: string): string => renames.get(team) ?? team;
  const throwOffs = withTeamsRenamed(tournament.throwOffs, rename);
  const away = tournament.away && withPlacedTeamsRenamed(tournament.away, rename);
  await db.update(Tournament, tournament.id, { throwOffs, away });
  const removed = await db.findBy(RemovedEntry, { tournamentId: tournament.id });
  const renamed = removed.map((entry) => ({ ...entry, team: entry.team && rename(entry.team) }));
  await updateMany(db, RemovedEntry, ['team'], renamed);
}

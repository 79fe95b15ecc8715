import { compact, uniq } from 'es-toolkit';
import type { EntryDto } from '../../api/schema';

export interface Team {
  name: string;
  members: EntryDto[];
  /** Those of its members, each once. */
  clubs: string[];
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

export function isSameTeam(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** `added` has the names of teams that may have nobody yet. */
export function gatherTeams(entries: EntryDto[], added: string[] = []): Team[] {
  const played = uniq(compact(entries.map(({ team }) => team)));
  const empty = added.filter((name) => !played.some((team) => isSameTeam(team, name)));
  return [...played, ...empty].sort(byName).map((name) => {
    const members = entries.filter(({ team }) => team === name);
    return { name, members, clubs: uniq(compact(members.map(({ club }) => club))) };
  });
}

/** Those who have not withdrawn. */
export function staying(entries: EntryDto[]): EntryDto[] {
  return entries.filter(({ lastGame }) => lastGame === null);
}

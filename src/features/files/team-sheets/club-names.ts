import { isBareTeam } from '../../../domain/teams/bare-team';
import { searchKey } from '../../players/name-keys';
import type { Entrant } from '../../tournaments/entries/entries.queries';
import { isSameClub, wordsOf } from '../same-club';
import type { SheetLine } from './layout/read-team-sheet';

type Name = string | null | undefined;

export function isSameName(one: Name, other: Name): boolean {
  return Boolean(one && other) && searchKey(one!) === searchKey(other!);
}

/**
 * What the sheet calls this club: its name, or else the Club that most of its members play for. One
 * name in common shows nothing, since a visitor can have it.
 */
export function findOurClub(
  lines: SheetLine[],
  clubName: string,
  isMember: (line: SheetLine) => boolean,
): string | null {
  const tallies = new Map<string, { club: string; members: number; others: number }>();
  for (const line of lines) {
    if (!line.club) continue;
    const key = wordsOf(line.club).join(' ');
    if (!tallies.has(key)) tallies.set(key, { club: line.club, members: 0, others: 0 });
    tallies.get(key)![isMember(line) ? 'members' : 'others']++;
  }
  const all = [...tallies.values()];
  const named = all.find(({ club }) => isSameClub(club, clubName));
  if (named) return named.club;
  const likely = all.filter(({ members, others }) => members > Math.max(1, others));
  const [best, next] = likely.sort((a, b) => b.members - a.members);
  return best && best.members > (next?.members ?? 0) ? best.club : null;
}

/** "Hill A." is "Hill A", and "Hill BC" is "Hill". Each is spelt as the sheet first has it. */
export function withOneSpelling(lines: SheetLine[]): SheetLine[] {
  const spellings = new Map<string, string>();
  function first(key: string, name: string): string {
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key)!;
  }
  return lines.map(({ team, club, ...line }) => ({
    ...line,
    team: team && first(`team ${searchKey(team).replace(/[\s.,'’\p{Pd}]/gu, '')}`, team),
    club: club && first(`club ${wordsOf(club).join(' ')}`, club),
  }));
}

/** Each club can have an "A" team. Where two have, each is given its club's name. No club is our own. */
export function withClubsTeamsApart(
  lines: SheetLine[],
  entrants: Entrant[],
  ourName: string,
): SheetLine[] {
  const onSheet = new Set(lines.map(({ name }) => searchKey(name)));
  const others = entrants.filter(({ name }) => !onSheet.has(searchKey(name)));
  const clubsOf = new Map<string, Map<string, number>>();
  for (const { team, club } of [...lines, ...others]) {
    if (!team || !isBareTeam(team)) continue;
    const [clubs, key] = [
      clubsOf.get(searchKey(team)) ?? new Map<string, number>(),
      !club || isSameClub(club, ourName) ? '' : searchKey(club),
    ];
    clubsOf.set(searchKey(team), clubs.set(key, (clubs.get(key) ?? 0) + 1));
  }
  const stored = new Set(entrants.map(({ team }) => searchKey(team ?? '')));
  return lines.map((line) => {
    if (!line.team || !line.club || !isBareTeam(line.team)) return line;
    const sides = [...clubsOf.get(searchKey(line.team))!];
    const sizes = sides.flatMap(([club, size]) => (club === '' && size === 1 ? [] : size));
    // One player from each of several clubs is a mixed team.
    const isShared = sizes.length > 1 && sizes.every((size) => size > 1);
    const team = `${line.club.slice(0, 80)} ${line.team}`;
    return isShared || stored.has(searchKey(team)) ? { ...line, team } : line;
  });
}

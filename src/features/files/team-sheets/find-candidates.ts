import { uniq } from 'es-toolkit';
import { searchKey } from '../../players/name-keys';
import { withoutMarks } from '../../players/name-marks';
import type { Entrant } from '../../tournaments/entries/entries.queries';
import { nameWithClub } from '../import/plan/clubs/visitor-names';
import type { RosterIndex } from '../import/plan/names/roster-index';
import { holdersOf, matchNames } from '../pasted-names/match-names';
import { isSameClub } from '../same-club';
import { findOurClub } from './club-names';
import { isEnteredAs, type Candidates } from './identify';
import type { SheetLine } from './layout/read-team-sheet';

/** The name for a guest whose own is taken: "Ann Lee (Hill)". */
export function taggedName({ name, club }: SheetLine): string {
  return nameWithClub({ name: withoutMarks(name), club: club ?? null });
}

export async function findCandidates(
  lines: SheetLine[],
  roster: RosterIndex,
  entrants: Map<string, Entrant>,
  ours: { clubName: string; given?: string },
): Promise<{ all: Candidates[]; ourClub: string | null }> {
  const matches = await matchNames(roster, uniq(lines.map(({ name }) => name)));
  const isMember = ({ name }: SheetLine): boolean => matches.get(name)!.sure?.guest === false;
  const ourClub = ours.given ?? findOurClub(lines, ours.clubName, isMember);

  const teams = new Map<string, { members: number; players: number }>();
  for (const line of lines) {
    const { members = 0, players = 0 } = teams.get(searchKey(line.team ?? '')) ?? {};
    const tally = { members: members + Number(isMember(line)), players: players + 1 };
    teams.set(searchKey(line.team ?? ''), tally);
  }
  function sideOf(line: SheetLine): Candidates['side'] {
    if (line.club) return isSameClub(line.club, ourClub) ? 'ours' : 'visiting';
    const team = teams.get(searchKey(line.team ?? ''))!;
    const [mates, members] = [team.players - 1, team.members - Number(isMember(line))];
    if (members > mates / 2) return 'ours';
    if (!line.team || members === mates / 2) return 'unknown';
    return mates > 1 && members === 0 ? 'visiting' : 'among-guests';
  }

  const all = lines.map((line): Candidates => {
    const { sure, isWhole, candidates } = matches.get(line.name)!;
    // An old sheet must not bring an anonymised entrant's name back.
    const erased = roster
      .holdersOf(line.name)
      .erased.filter(({ id }) => isEnteredAs(line, entrants.get(id)));
    const holders = uniq([...holdersOf(roster, line.name), ...(sure && isWhole ? [sure] : [])]);
    const tagged = holdersOf(roster, taggedName(line));
    const shortened = sure && !isWhole ? sure : null;
    const side = sideOf(line);
    return { line, side, holders: [...holders, ...erased], tagged, alike: candidates, shortened };
  });
  return { all, ourClub };
}

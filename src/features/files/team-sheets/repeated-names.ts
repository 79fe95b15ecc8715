import { searchKey } from '../../players/name-keys';
import type { Player } from '../../players/player.entity';
import { Faults } from '../import/read/faults';
import { isSameClub } from '../same-club';
import { isSameName } from './club-names';
import type { SheetLine } from './layout/read-team-sheet';

/** Two of one name are two people only where their clubs or numbers differ. */
export function refuseRepeats(lines: SheetLine[]): void {
  const faults = new Faults();
  const earlier = new Map<string, SheetLine[]>();
  for (const line of lines) {
    const alike = earlier.get(searchKey(line.name)) ?? [];
    const first = alike.find(({ club, memberNo }) => {
      const isOfOneClub = isSameClub(club, line.club) || (!club && !line.club);
      return isOfOneClub && (isSameName(memberNo, line.memberNo) || (!memberNo && !line.memberNo));
    });
    if (first) addRepeat(faults, line, first, line.name);
    else earlier.set(searchKey(line.name), [...alike, line]);
  }
  faults.refuseIfAny();
}

export function refuseOnePlayerTwice(planned: { line: SheetLine; player: Player | null }[]): void {
  const faults = new Faults();
  const firstOf = new Map<Player, SheetLine>();
  for (const { line, player } of planned) {
    const first = player && firstOf.get(player);
    if (first) addRepeat(faults, line, first, player.name);
    else if (player) firstOf.set(player, line);
  }
  faults.refuseIfAny();
}

function addRepeat(
  faults: Faults,
  { sheet, row }: SheetLine,
  first: SheetLine,
  name: string,
): void {
  const where = [`row ${first.row}`, first.team].filter(Boolean).join(', for ');
  const reason = `${name} is on the sheet already, in ${where}. If they are two people, give their clubs or their full names.`;
  faults.add({ sheet, row, reason });
}

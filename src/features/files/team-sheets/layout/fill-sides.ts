import type { PlacedName, Written } from './placed-name';

type Side = 'team' | 'club';

/**
 * A side that is written once for each block holds for the rows below. Where it is written in every
 * row, a blank is none. A club that is written once for a team is the whole team's.
 */
export function fillSides(names: PlacedName[]): PlacedName[] {
  const hasTeams = names.some(({ team }) => team);
  const hasTeamBlocks = isInBlocks(names, 'team');
  if (hasTeamBlocks) fillDown(names, 'team');
  const isTeamMate = (index: number): boolean =>
    Boolean(names[index]!.team) && names[index]!.team!.text === names[index - 1]?.team?.text;
  const isOncePerTeam = names.every(({ club }, index) => {
    return !club || !isTeamMate(index) || club === names[index - 1]!.club;
  });
  if (!isOncePerTeam) return names;

  const clubs = new Set(names.flatMap(({ club }) => club?.text ?? []));
  // A lone club among teams that are written in full may be the visitors', beside the hosts' blanks.
  const mayFill = hasTeamBlocks || !hasTeams || clubs.size > 1;
  if (mayFill && isInBlocks(names, 'club')) fillDown(names, 'club');
  names.forEach((placed, index) => {
    if (placed.club === null && isTeamMate(index)) placed.club = names[index - 1]!.club;
  });
  return names;
}

/** The first row has it, and no other row repeats what another has. */
function isInBlocks(names: PlacedName[], side: Side): boolean {
  const cells = [...new Set(names.flatMap((placed) => placed[side] ?? []))];
  const texts = cells.map(({ text }) => text);
  // Two clubs can each have a team called A.
  const hasRoom = side === 'team' && names.length >= 2 * cells.length;
  const isRepeated = hasRoom
    ? texts.some((text, index) => text === texts[index - 1] && isNextRow(cells, index))
    : new Set(texts).size < texts.length;
  return Boolean(names[0]?.[side]) && !isRepeated;
}

function isNextRow(cells: Written[], index: number): boolean {
  return cells[index]!.row === cells[index - 1]!.row + 1;
}

function fillDown(names: PlacedName[], side: Side): void {
  let above: Written | null = null;
  for (const placed of names) above = placed[side] ??= above;
}

import { isBareTeam } from '../../../../domain/teams/bare-team';
import type { Row } from '../../../../platform/sheets/sheet';
import { clip } from '../../import/layout/file-fault';
import { cellsOf, type PlacedName, type SheetReading, type Written } from './placed-name';
import { bareText, isListed, isProse, looksLikeATeam, namesIn, teamMeaningIn } from './team-words';

/** What a chat puts before a message that is copied: its time and its sender. */
const STAMP =
  /^(\[[^\]]{0,30}\d[:.]\d\d[^\]]{0,30}\]|[\d./-]{6,10},? \d\d?[:.]\d\d.{0,5} -) ?[^:]+: ?/;
const LABEL = /^([^:]*[^\d:]|[^:]*\d(?=:(?!\d))):(?!\/\/)(.*)$/;
const LABEL_BEFORE_DASH = /^(.+?) [-–—=] (.*[,&].*)$/;
const BOLD = /^[*_]+([^*_]+)[*_]+$/;

interface MessageLine extends Written {
  /** What stands before its colon. `text` is the rest. */
  label?: string;
  isAfterGap: boolean;
}

function linesOf(rows: Row[]): MessageLine[] {
  return rows.flatMap((row, index) => {
    const cells = cellsOf(row);
    const whole = cells
      .map(({ text }) => text)
      .join(', ')
      .replace(STAMP, '');
    const isAfterGap = row.number - (rows[index - 1]?.number ?? -1) > 1;
    const line = { ...cells[0]!, text: whole, isAfterGap };
    const [, label, rest = ''] =
      LABEL.exec(whole) ?? LABEL_BEFORE_DASH.exec(whole) ?? BOLD.exec(whole) ?? [];
    if (!label) return whole ? line : [];
    const text = rest.replace(/^[*_,\s]+/, '');
    return { ...line, label: bareText(label).replace(/^[*_]+|[*_]+$/g, ''), text };
  });
}

/** Lines of text, and no table. */
export function isMessage(rows: Row[]): boolean {
  const widths = rows.map((row) => cellsOf(row).length);
  const isAlternating = widths.every((width, index) => (width === 1) === (index % 2 === 0));
  if (Math.max(...widths) === 1 || (isAlternating && rows.length > 2)) return true;
  const lines = linesOf(rows);
  // One label may be a title's, above a table.
  const labels = lines.filter(({ label }) => label).length;
  const isUnlabelledList = (line: MessageLine, index: number): boolean =>
    !line.label && line.text.includes(',') && !isProse(line.text) && lines[index - 1]?.text !== '';
  return labels > lines.filter(isUnlabelledList).length;
}

/** Reads "Harbour A: Ann, Bo", and a team's name with its players under it. */
export function readMessage(rows: Row[], reading: SheetReading): PlacedName[] {
  const lines = withClubLabels(withLabels(linesOf(rows), reading), reading);
  const hasLabels = lines.some(({ label }) => label);
  const isOverTeams = (line: MessageLine, index: number): boolean => {
    const below = lines[index + 1]?.label;
    return Boolean(line.label && !line.text && below && !teamMeaningIn(below));
  };
  // One such line is a title.
  const hasClubs = lines.filter(isOverTeams).length > 1;

  const names: PlacedName[] = [];
  const sides: Pick<PlacedName, 'team' | 'club'> = {};
  lines.forEach((line, index) => {
    const { label, text } = line;
    const meaning = label ? teamMeaningIn(label) : null;
    if (label && isOverTeams(line, index)) {
      if (hasClubs) sides.club = { ...line, text: label };
      else reading.passOver(label);
    } else if (meaning === 'Club' || meaning === 'Team') {
      if (text) sides[meaning === 'Club' ? 'club' : 'team'] = line;
    } else if (label?.startsWith('# ') || (meaning === 'Not read' && !looksLikeATeam(label!))) {
      reading.passOver(`${label}: ${text}`);
    } else if (!label && isCaption(text)) {
      reading.passOver(text);
    } else {
      if (label && (!meaning || meaning === 'Not read')) sides.team = { ...line, text: label };
      const own = namesIn(line);
      const isKnown = own.some((name) => reading.isKnown(bareText(name.text)));
      const isAside = hasLabels && !label && isAsideIn(lines, index, Boolean(sides.team));
      if (!isKnown && (isAside || own.some((name) => isProse(name.text)))) reading.passOver(text);
      else if (!hasLabels && own.length > 1) names.push(...pairOf(line, own, reading));
      else names.push(...own.map((name) => ({ name, ...sides })));
      if (isAside && isKnown)
        for (const placed of names.slice(-own.length)) placed.team = undefined;
    }
  });
  refuseUnclear(names, reading);
  return names;
}

/** Where "A: Ann, Bo" comes twice, each time under a lone name, those names are the clubs. */
function withClubLabels(lines: MessageLine[], { isKnown }: SheetReading): MessageLine[] {
  const first = lines.find(({ label, text }) => label && text && isBareTeam(label));
  if (!first) return lines;
  const above = lines.flatMap(({ label }, index) =>
    label === first.label ? [lines[index - 1]] : [],
  );
  const isClub = (line?: MessageLine): boolean =>
    line !== undefined &&
    !line.label &&
    namesIn(line).length === 1 &&
    !isProse(line.text) &&
    !isKnown(bareText(line.text));
  if (above.length < 2 || !above.every(isClub)) return lines;
  const clubs = new Set(above);
  return lines.map((line) =>
    clubs.has(line) ? { ...line, label: bareText(line.text), text: '' } : line,
  );
}

function isCaption(text: string): boolean {
  return ['Players', 'Team', 'Club'].includes(teamMeaningIn(text) ?? '');
}

function refuseUnclear(names: PlacedName[], reading: SheetReading): void {
  for (const { name, team } of names) {
    // A pair's own name has its players in it.
    const isListAsTeam = team?.text.includes(',') && !team.text.includes(bareText(name.text));
    if (!isListAsTeam && !name.text.includes(':')) continue;
    const reason = 'Give each team a line of its own, written as "Team: player, player".';
    reading.fault({ row: name.row, reason });
  }
  for (const { name } of names.filter(({ name }) => / [-–—] /.test(name.text))) {
    const reason = `"${clip(name.text)}" could be a player and a team, either way round. Write "Team: player, player".`;
    reading.fault({ row: name.row, reason });
  }
}

/** A title above the teams, or a line below one whose players stood beside its name, or apart from any. */
function isAsideIn(lines: MessageLine[], index: number, hasTeam: boolean): boolean {
  const above = lines[index - 1];
  if (!hasTeam || !above) return true;
  if (above.label) return above.text.includes(',') && !above.text.endsWith(',');
  const isLast = index === lines.length - 1;
  return isLast && lines[index]!.isAfterGap && !isListed(lines[index]!.text);
}

/** "Ann & Bo" is a pair of that name. "Lee, Ann" is one player. */
function pairOf(line: Written, own: Written[], { isKnown }: SheetReading): PlacedName[] {
  if (isKnown(line.text) || /^[^,]+,[^,&]+$/.test(line.text)) return [{ name: line }];
  return own.map((name) => ({ name, team: { ...line, text: bareText(line.text) } }));
}

/** Where no colon marks the teams' names, the first sign that the text has tells them from the players. */
function withLabels(lines: MessageLine[], { isKnown }: SheetReading): MessageLine[] {
  const marked = lines.filter(({ label }) => label);
  const isTitleAlone = marked.length === 1 && marked[0] === lines[0];
  if (marked.length > 0 && !isTitleAlone) return lines;
  const isSeveral = (line: MessageLine): boolean => namesIn(line).length > 1;
  const signs: ((line: MessageLine, below: MessageLine) => boolean)[] = [
    (line, below) => !isListed(line.text) && isListed(below.text),
    (line, below) => !isSeveral(line) && isSeveral(below),
    (line) => looksLikeATeam(line.text),
    (line, below) => line.isAfterGap && !below.isAfterGap,
  ];
  const found = signs.map((sign) =>
    lines.filter((line, index) => {
      const below = lines[index + 1];
      return below && !line.label && !isKnown(bareText(line.text)) && sign(line, below);
    }),
  );
  const lone = found[2]!.filter((line) => line === lines[0]);
  const labels = new Set(found.find((some) => some.length > 1) ?? lone);
  return lines.map((line) => {
    return labels.has(line) ? { ...line, label: bareText(line.text), text: '' } : line;
  });
}

import type { Row } from '../../../../platform/sheets/sheet';
import { clip } from '../../import/layout/file-fault';
import { fillSides } from './fill-sides';
import { cellOf, cellsOf, type PlacedName, type SheetReading, type Written } from './placed-name';
import { isProse, namesIn, teamMeaningIn, type TeamMeaning } from './team-words';

const NAMING: TeamMeaning[] = ['Player', 'Players', 'Place', 'First name', 'Last name'];

/** The columns of one table. Several can stand side by side. */
type Columns = { place: number; meaning: TeamMeaning | null; heading: string }[];

function isHeadingRow(row: Row): boolean {
  const meanings = cellsOf(row).map(({ text }) => teamMeaningIn(text));
  // Alone, "Teams" is a title. A player can be called Player 1.
  if (meanings.length === 1) return meanings[0] === 'Player';
  return meanings.some((meaning) => meaning && meaning !== 'Not read' && meaning !== 'Place');
}

/** A title or a player's row can hold one heading's word by chance, so the fullest rows are taken. */
export function findHeadingRows(rows: Row[]): number[] {
  const weights = rows.map((row) => {
    const known = cellsOf(row).filter(
      ({ text }) => (teamMeaningIn(text) ?? 'Not read') !== 'Not read',
    );
    return isHeadingRow(row) ? Math.min(known.length, 2) : 0;
  });
  const most = Math.max(1, ...weights);
  return weights.flatMap((weight, index) => (weight === most ? index : []));
}

/** Each heading row begins a table, which may have its team's name above it. */
export function readHeadedTables(
  rows: Row[],
  starts: number[],
  reading: SheetReading,
): PlacedName[] {
  const hasTitle = (start: number): boolean => {
    const above = rows[start - 1];
    const hasTeam = rows[start]!.cells.some((text) => teamMeaningIn(text) === 'Team');
    if (!above || starts.includes(start - 1)) return false;
    if (hasTeam && above.number - (rows[start - 2]?.number ?? -1) === 1) return false;
    const cells = cellsOf(above);
    const isOwnRow = cells.length <= tablesIn(rows[start]!).length;
    const isFirstUntitled = starts[0] === 0;
    return isOwnRow && !isFirstUntitled && !cells.some(({ text }) => reading.isKnown(text));
  };
  return starts.flatMap((start, index) => {
    const next = starts[index + 1];
    const body = rows.slice(start + 1, next && next - Number(hasTitle(next)));
    const tables = tablesIn(rows[start]!);
    const titles = hasTitle(start) ? cellsOf(rows[start - 1]!) : [];
    const isOfSeveral = starts.length > 1 || tables.length > 1;
    refuseOverruns(rows[start]!, body, reading);
    return tables.flatMap((columns) => {
      const title = titles.findLast(({ column }) => column <= columns.at(-1)!.place + 1);
      const isSide = title && (isOfSeveral || /^\S+ ([A-H]|\d)$|^team \S+$/i.test(title.text));
      return readTable(columns, rows[start]!, body, isSide ? title : undefined, reading);
    });
  });
}

/** A table ends where its first heading comes again. "Team, Player, Player" is one table. */
function tablesIn(headings: Row): Columns[] {
  const tables: Columns[] = [];
  for (const { text, column } of cellsOf(headings)) {
    if (!tables[0] || text === tables.at(-1)![0]!.heading) tables.push([]);
    tables.at(-1)!.push({ place: column - 1, meaning: teamMeaningIn(text), heading: text });
  }
  return tables;
}

/** An unquoted comma pushes a row's cells to the right, and a name would be taken for a team. */
function refuseOverruns(headings: Row, body: Row[], { fault }: SheetReading): void {
  const last = cellsOf(headings).at(-1)!;
  if (teamMeaningIn(last.text) === 'Players') return;
  for (const row of body) {
    const extra = cellsOf(row).find(({ column }) => column > headings.cells.length);
    if (!extra) continue;
    const reason = `"${clip(extra.text)}" stands under no heading. Give its column one, or put a name that has a comma in quotation marks.`;
    fault({ row: row.number, columnNumber: extra.column, reason });
  }
}

function readTable(
  columns: Columns,
  headings: Row,
  body: Row[],
  title: Written | undefined,
  reading: SheetReading,
): PlacedName[] {
  const placeOf = (wanted: TeamMeaning): number | undefined =>
    columns.find(({ meaning }) => meaning === wanted)?.place;
  const [team, club, memberNo] = [placeOf('Team'), placeOf('Club'), placeOf('Member No')];
  const cause = whyUnreadable(columns, Boolean(title));
  if (cause) {
    reading.fault({ row: headings.number, reason: cause });
    return [];
  }
  for (const { meaning, heading } of columns) if (!meaning) reading.passOver(heading);

  const names: PlacedName[] = [];
  // A side can have a row of its own, above its players.
  let waiting: Pick<PlacedName, 'team' | 'club'> = {};
  for (const row of body) {
    const sides = {
      team: team === undefined ? title : (cellOf(row, team) ?? waiting.team ?? null),
      club: club === undefined ? undefined : (cellOf(row, club) ?? waiting.club ?? null),
    };
    const [lone, second] = cellsOf(row);
    if (
      !second &&
      isProse(lone!.text) &&
      lone!.column - 1 !== team &&
      !reading.isKnown(lone!.text)
    ) {
      reading.passOver(lone!.text);
      continue;
    }
    const own = namesOfRow(row, columns);
    waiting = own.length > 0 ? {} : sides;
    names.push(...own.map((name) => ({ name, ...sides, memberNo: cellOf(row, memberNo)?.text })));
  }
  const stray = team === undefined && !title && names.find(({ name }) => isLabel(name, reading));
  if (stray) reading.fault({ row: stray.name.row, reason: labelAmongNames(stray.name.text) });
  return fillSides(names);
}

function isLabel({ text }: Written, { isKnown }: SheetReading): boolean {
  return /^[Tt]eam | [A-D]$|:$/.test(text) && !isKnown(text);
}

function labelAmongNames(text: string): string {
  return `"${clip(text)}" looks like a team, and stands among the names. Add a column headed Team.`;
}

function whyUnreadable(columns: Columns, hasTitle: boolean): string | null {
  const count = (...wanted: TeamMeaning[]): number =>
    columns.filter(({ meaning }) => meaning && wanted.includes(meaning)).length;
  const unknown = columns.find(({ meaning }) => !meaning)?.heading;
  const hint = unknown ? ` If "${clip(unknown)}" is that column, change its heading.` : '';
  if (count(...NAMING) === 0) return `No column is headed Name.${hint}`;
  if (count('Team') > 1) return 'Two columns are headed Team. Leave one.';
  if (count('Club') > 1) return 'Two columns are headed Club. Give each player a row of their own.';
  const needsTeam = unknown || count('Player', 'Players', 'Place') > 1;
  return count('Team') === 0 && !hasTitle && needsTeam ? `No column is headed Team.${hint}` : null;
}

function namesOfRow(row: Row, columns: Columns): Written[] {
  const under = (...wanted: TeamMeaning[]): Written[] =>
    columns.flatMap(({ place, meaning }) => {
      return (meaning && wanted.includes(meaning) && cellOf(row, place)) || [];
    });
  const has = (wanted: TeamMeaning): boolean => columns.some(({ meaning }) => meaning === wanted);
  if (has('First name') || has('Last name')) {
    // "Name" is the other half beside one of them, and the whole beside both.
    const middle = has('First name') && has('Last name') ? [] : under('Player');
    const parts = [...under('First name'), ...middle, ...under('Last name')];
    return parts[0] ? [{ ...parts[0], text: parts.map(({ text }) => text).join(' ') }] : [];
  }
  const last = columns.at(-1)!;
  const overrun = cellsOf(row).filter(({ column }) => column > last.place + 1);
  const lists = [...under('Players'), ...(last.meaning === 'Players' ? overrun : [])];
  // Beside a column of names, "Captain" is a mark such as "yes".
  const isMarked = columns.filter(({ meaning }) => meaning === 'Player').length === 1;
  const places = under('Place').filter(
    ({ text }) => !(isMarked && /^(y|yes|no?|x|c)$/i.test(text)),
  );
  return [...under('Player'), ...places, ...lists.flatMap(namesIn)];
}

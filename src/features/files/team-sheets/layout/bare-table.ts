import { dropWhile, range, sortBy, sumBy, uniq } from 'es-toolkit';
import type { Row } from '../../../../platform/sheets/sheet';
import { fillSides } from './fill-sides';
import { cellOf, cellsOf, type PlacedName, type SheetReading, type Written } from './placed-name';
import { bareText, looksLikeATeam } from './team-words';

const UNCLEAR =
  'It is not clear which of these are players and which are teams. Put the headings Name, Team and Club above the columns, or write each team as "Team: player, player".';

/** A table with no headings: a row for each player, a column for each team, or a row for each team. */
export function readBareTable(all: Row[], reading: SheetReading): PlacedName[] {
  const rows = dropWhile(all, (row) => cellsOf(row).length === 1);
  for (const title of all.slice(0, -rows.length)) reading.passOver(cellsOf(title)[0]!.text);
  const columns = range(Math.max(...rows.map(({ cells }) => cells.length)))
    .map((place) => rows.flatMap((row) => cellOf(row, place) ?? []))
    .filter((column) => column.length > 0 && !isNumbering(column));
  const known = (cells: Written[]): number =>
    sumBy(cells, ({ text }) => Number(reading.isKnown(bareText(text))));
  const areTeams = (cells: Written[]): boolean =>
    known(cells) === 0 && cells.every(({ text }) => looksLikeATeam(text));

  const top = columns.flatMap(([first]) => (first!.row === rows[0]!.number ? first! : []));
  const left = columns[0] ?? [];
  const repeats = (column: Written[]): number => column.length - distinct(column);
  const isSparse = (column: Written[]): boolean => column.length <= rows.length / 2;
  const byPlayer = (): PlacedName[] | null => readByPlayer(rows, columns, known);
  const isTopFull = top.length === columns.length && rows.length > 1;

  let names: PlacedName[] | null = null;
  if (isTopFull && areTeams(top)) names = readByColumn(rows, top, areTeams);
  else if (columns.some((column) => repeats(column) > 0)) names = byPlayer();
  else if (columns.some((column) => isSparse(column) && areTeams(column))) names = byPlayer();
  else if (areTeams(left) && left.length === rows.length) names = readByRow(rows, left);
  else if (isTopFull && known(top) === 0 && known(left) > 0)
    names = readByColumn(rows, top, areTeams);
  else if (known(left) === 0 && known(top) > 0 && left.length === rows.length)
    names = readByRow(rows, left);
  else if (
    columns.slice(1).some((column) => areTeams(column) || (isSparse(column) && !known(column)))
  )
    names = byPlayer();
  if (names && areTeams(names.map(({ name }) => name))) names = null;
  if (!names) reading.fault({ row: rows[0]!.number, reason: UNCLEAR });
  return names ?? [];
}

function distinct(column: Written[]): number {
  return uniq(column.map(({ text }) => text.toLowerCase())).length;
}

function isNumbering(column: Written[]): boolean {
  const isCounting = column.every(({ text }, index) => parseInt(text) === index + 1);
  return isCounting && column.length > 1 && column.every(({ text }) => /^\d+[.)]?$/.test(text));
}

/** Names differ the most, and clubs the least. Null where that does not tell them apart. */
function readByPlayer(
  rows: Row[],
  columns: Written[][],
  known: (cells: Written[]) => number,
): PlacedName[] | null {
  const teamLike = (column: Written[]): number =>
    sumBy(column, ({ text }) => Number(looksLikeATeam(text) && !/club|klub/i.test(text)));
  const [names, ...sides] = sortBy(columns, [
    (column) => -distinct(column),
    (column) => -known(column),
    teamLike,
  ]);
  const [team, club] = sortBy(sides, [
    (column) => -teamLike(column),
    (column) => -distinct(column),
  ]);
  if (!names || !team || sides.length > 2 || known(sides.flat()) > known(names)) return null;
  // Then it is a second column of names.
  if (club && distinct(team) === names.length && teamLike(team) === 0) return null;
  const under = (row: Row, column: Written[]): Written | null => cellOf(row, column[0]!.column - 1);
  return fillSides(
    rows.flatMap((row) => {
      const name = under(row, names);
      return name ? { name, team: under(row, team), club: club && under(row, club) } : [];
    }),
  );
}

/** More teams can stand below the first ones. */
function readByColumn(
  rows: Row[],
  top: Written[],
  areTeams: (cells: Written[]) => boolean,
): PlacedName[] {
  const teams = new Map(top.map((team) => [team.column, team]));
  return rows.slice(1).flatMap((row) => {
    const cells = cellsOf(row).filter(({ column }) => teams.has(column));
    if (!areTeams(cells)) return cells.map((name) => ({ name, team: teams.get(name.column) }));
    for (const team of cells) teams.set(team.column, team);
    return [];
  });
}

function readByRow(rows: Row[], teams: Written[]): PlacedName[] {
  return rows.flatMap((row, index) => {
    const team = teams[index]!;
    const names = cellsOf(row).filter(({ column }) => column > team.column);
    return names.map((name) => ({ name, team }));
  });
}

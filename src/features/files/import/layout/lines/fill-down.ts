import { uniq } from 'es-toolkit';
import type { Heading } from '../line';
import type { PlayerRow } from './row-sorter';

/**
 * Fills in what is given once for a block of rows, as merged cells are in a CSV file.
 * Gives the rows whose date is missing, where the rows around them each have their own.
 */
export function fillDown(rows: PlayerRow[], hasDateColumn: boolean): Set<PlayerRow> {
  fillNames(rows);
  const undated = hasDateColumn ? rowsThatLackADate(rows) : [];
  for (const night of nightsIn(rows)) {
    if (isWrittenInFull(night)) continue;
    fillOnceGiven(night, 'Tournament');
    fillOnceGiven(night, 'Rule Set');
    fillSides(night, 'Team');
    fillSides(night, 'Club');
    fillClubsOfPlayers(night);
  }
  return new Set(undated);
}

/** The name may stand by the first of a player's games alone, or by the first of their nights. */
function fillNames(rows: PlayerRow[]): void {
  const names = rows.flatMap(({ texts }) => texts.Player ?? []);
  const isByPlayer = names.length * 3 <= rows.length * 2 && uniq(names).length === names.length;
  for (const [index, { texts, date }] of rows.entries()) {
    const above = rows[index - 1];
    if (texts.Player || !above?.texts.Player) continue;
    const isNextNight = isByPlayer && texts.Date && date?.text !== above.date?.text;
    if (!isNextNight && !(Number(texts.Game) > Number(above.texts.Game))) continue;
    texts.Player = above.texts.Player;
    if (above.texts['Member No']) texts['Member No'] ??= above.texts['Member No'];
  }
}

function rowsThatLackADate(rows: PlayerRow[]): PlayerRow[] {
  const blank = rows.filter(({ hasOwnDate, date }) => !hasOwnDate && date);
  const isGivenOnce = blank.length * 3 >= rows.length;
  if (!isGivenOnce) return blank;
  return nightsIn(rows).flatMap((night) => {
    const own = night.filter(({ hasOwnDate }) => hasOwnDate);
    const isOnEachRow = own.length > 1 && night[1]!.hasOwnDate && !night[1]!.texts.Game;
    return isOnEachRow ? night.filter(({ hasOwnDate }) => !hasOwnDate) : [];
  });
}

function nightsIn(rows: PlayerRow[]): PlayerRow[][] {
  const nights: PlayerRow[][] = [];
  for (const [index, row] of rows.entries()) {
    if (index === 0 || row.date?.text !== rows[index - 1]!.date?.text) nights.push([]);
    nights.at(-1)!.push(row);
  }
  return nights;
}

/** What is named in two rows running is named in each row that it holds for. */
function fillOnceGiven(night: PlayerRow[], heading: Heading): void {
  const given = night.flatMap(({ texts }) => texts[heading] ?? []);
  if (uniq(given).length < given.length) return;
  let current: string | undefined;
  for (const { texts } of night) {
    current = texts[heading] ?? current;
    if (current) texts[heading] = current;
  }
}

/** As an export is. A blank in it means none. */
function isWrittenInFull(night: PlayerRow[]): boolean {
  const isExported = ({ texts }: PlayerRow): boolean =>
    Boolean(texts['Results From'] ?? (texts.Guest && texts.Shield));
  return night.every((row) => row.texts.Tournament && row.texts['Rule Set'] && isExported(row));
}

/** A club may stand by the first of a player's games alone. */
function fillClubsOfPlayers(night: PlayerRow[]): void {
  for (const [index, { texts }] of night.entries()) {
    const above = night[index - 1]?.texts;
    const isNextGame = above?.Player === texts.Player && Number(texts.Game) > Number(above?.Game);
    if (above?.Club && isNextGame) texts.Club ??= above.Club;
  }
}

/** A team of one makes no sense, so a team or a club that is named once holds the rows below it. */
function fillSides(night: PlayerRow[], side: 'Team' | 'Club'): void {
  const firsts = night.flatMap(({ texts }, index) => (texts[side] ? [index] : []));
  const hasMates = (index: number): boolean =>
    night[index + 1] !== undefined && !night[index + 1]!.texts[side];
  if (firsts.length > 1 && firsts[0] === 0 && firsts.every(hasMates)) fillOnceGiven(night, side);
}

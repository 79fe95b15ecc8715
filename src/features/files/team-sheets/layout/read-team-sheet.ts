import { compact, uniq } from 'es-toolkit';
import { Problem } from '../../../../platform/http/problem';
import { readSheets } from '../../../../platform/sheets/read-sheets';
import type { CodePage, Row } from '../../../../platform/sheets/sheet';
import { plainKey } from '../../../players/name-marks';
import { MOST_ENTRIES } from '../../../tournaments/checks/limits';
import { clip } from '../../import/layout/file-fault';
import { prepareSheet, type PreparedSheet } from '../../import/layout/sheets/prepare-sheet';
import { Vocabulary } from '../../import/layout/words/vocabulary';
import { Cells } from '../../import/read/cells';
import { Faults } from '../../import/read/faults';
import { readBareTable } from './bare-table';
import { findHeadingRows, readHeadedTables } from './headed-table';
import { isMessage, readMessage } from './message';
import type { PlacedName, SheetReading, Written } from './placed-name';
import { bareText, meansNobody, meansNoSide } from './team-words';

// This runs in a thread of its own.

const MOST_CELLS = 50 * MOST_ENTRIES;
const MOST_PASSED_OVER = 20;

export interface TeamSheetRequest {
  encoding?: CodePage;
  skipSheet?: string[];
  playerNames: string[];
}

/** One player of a team sheet. A side is left out where the sheet does not speak of it. */
export interface SheetLine {
  sheet?: string;
  row: number;
  name: string;
  team?: string | null;
  club?: string | null;
  memberNo?: string;
}

export interface TeamSheet {
  lines: SheetLine[];
  /** Titles, remarks, unknown headings and sheets. */
  passedOver: string[];
}

export async function readTeamSheet(
  bytes: Uint8Array,
  request: TeamSheetRequest,
): Promise<TeamSheet> {
  const sheets = await prepare(bytes, request);
  const known = new Set(request.playerNames.map(plainKey));
  const faults = new Faults();
  const passedOver: string[] = [];
  const headed = sheets.filter(({ rowsToRead }) => findHeadingRows(rowsToRead).length > 0);
  const read = headed.length > 0 ? headed : sheets;
  for (const { name } of sheets.filter((sheet) => !read.includes(sheet))) passedOver.push(name!);

  const lines = read.flatMap(({ name: sheet, rowsToRead }) => {
    const reading: SheetReading = {
      isKnown: (name) => known.has(plainKey(name)),
      fault: (fault) => faults.add({ ...(sheet !== null && { sheet }), ...fault }),
      passOver: (text) => passedOver.push(clip(text)),
    };
    const names = readRows(rowsToRead, reading).filter(({ name }) => !meansNobody(name.text));
    if (names.length > MOST_ENTRIES) throw tooMany();
    const own = names.flatMap((placed) => toLine(placed, sheet, faults) ?? []);
    const isTeamsSheet = read.length > 1 && own.every(({ team }) => team === undefined);
    return isTeamsSheet ? own.map((line) => ({ ...line, team: sheet })) : own;
  });
  if (lines.length > MOST_ENTRIES) throw tooMany();
  if (lines.length + faults.count === 0) faults.add({ reason: 'The sheet names no player.' });
  faults.refuseIfAny();
  return { lines, passedOver: uniq(compact(passedOver)).slice(0, MOST_PASSED_OVER) };
}

async function prepare(bytes: Uint8Array, request: TeamSheetRequest): Promise<PreparedSheet[]> {
  const { encoding, skipSheet } = request;
  const settings = {
    query: { skipSheet },
    choices: {},
    remembered: [],
    playerNames: [],
    thisYear: 0,
  };
  const words = new Vocabulary('players', settings);
  const sheets = (await readSheets(bytes, { encoding }))
    .map((sheet) => prepareSheet(sheet, settings, words))
    .filter(({ isSkipped, rowsToRead }) => !isSkipped && rowsToRead.length > 0);
  const rows = sheets.flatMap(({ rowsToRead }) => rowsToRead);
  const cells = rows.reduce((sum, row) => sum + row.cells.length, 0);
  if (rows.length > 3 * MOST_ENTRIES || cells > MOST_CELLS) throw tooMany();
  return sheets;
}

function tooMany(): Problem {
  const most = MOST_ENTRIES.toLocaleString('en');
  return Problem.tooLarge(
    `This is more than a team sheet holds: a night has ${most} players at most.`,
  );
}

function readRows(rows: Row[], reading: SheetReading): PlacedName[] {
  const headings = findHeadingRows(rows);
  if (headings.length > 0) return readHeadedTables(rows, headings, reading);
  return isMessage(rows) ? readMessage(rows, reading) : readBareTable(rows, reading);
}

function toLine(placed: PlacedName, sheet: string | null, faults: Faults): SheetLine | null {
  function check(heading: 'Player' | 'Team' | 'Club', written: Written): string | null {
    const { row, column } = written;
    const shape = { sources: { [heading]: { label: heading, column } }, games: [] };
    const texts = { [heading]: bareText(written.text) || undefined };
    return new Cells({ sheet, number: row, shape, texts }, faults).text(heading);
  }
  const side = (heading: 'Team' | 'Club', written?: Written | null): string | null | undefined =>
    written && (meansNoSide(written.text) ? null : check(heading, written));

  const name = check('Player', placed.name);
  if (name === null) return null;
  return {
    ...(sheet !== null && { sheet }),
    row: placed.name.row,
    name,
    team: side('Team', placed.team),
    club: side('Club', placed.club),
    memberNo: placed.memberNo,
  };
}

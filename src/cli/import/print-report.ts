import { toDecimals } from '../../domain/rules/rounding';
import { importedInWords } from '../../features/clubs/log/imported-in-words';
import type { ImportReportDto } from '../../features/files/import/imports.dto';
import { letterOf } from '../../features/files/import/layout/tables/table';
import type { ImportPreviewDto, SheetTableDto } from '../../features/files/import/preview.dto';

const MOST_TABLES = 3;
const MOST_STANDINGS = 10;

export function printReport(report: ImportReportDto, isDryRun = false): void {
  console.log(`${isDryRun ? 'It would make' : 'Made'} ${importedInWords(report.created)}.`);
  const filled = report.tournaments.filter(({ outcome }) => outcome !== 'made').length;
  if (report.newSeasons.length > 0) console.log(`New seasons: ${report.newSeasons.join(', ')}`);
  if (filled > 0) console.log(`Tournaments that gain results or are corrected: ${filled}`);
  if (report.updatedPlayers > 0)
    console.log(`Players whose details are filled in: ${report.updatedPlayers}`);
  if (report.alreadyStored > 0) console.log(`Already stored, and skipped: ${report.alreadyStored}`);
  if (report.idleRows > 0) console.log(`Rows with nothing to import: ${report.idleRows}`);
  if (report.ignoredColumns.length > 0)
    console.log(`Columns not read: ${report.ignoredColumns.join(', ')}`);
  if (report.ignoredSheets.length > 0)
    console.log(`Sheets not read: ${report.ignoredSheets.join(', ')}`);
  for (const { name, closeTo } of report.similarNames)
    console.log(`Is the new name "${name}" meant to be "${closeTo}"?`);
  for (const note of report.notes) console.log(note);
  if (report.id) console.log(`The import's id is ${report.id}.`);
}

/** How the first tables of each sheet were understood. */
export function printUnderstanding({ sheets }: ImportPreviewDto): void {
  for (const { name, unread, tables } of sheets) {
    for (const table of unread ? [] : tables.slice(0, MOST_TABLES)) {
      const place = name === null ? `Row ${table.row}` : `Sheet ${name}, Row ${table.row}`;
      console.log(`${place}${table.date ? `, on ${table.date}` : ''}: ${columnsOf(table)}`);
    }
  }
}

function columnsOf({ columns }: SheetTableDto): string {
  const shown = columns.filter(({ heading, meaning }) => heading || meaning !== 'Not read');
  return shown
    .map(
      ({ column, meaning, under }) => `${letterOf(column)} ${meaning}${under ? ` (${under})` : ''}`,
    )
    .join(', ');
}

export function printOutlook({ neededSeasons, shields, report }: ImportPreviewDto): void {
  const lacksSeasons = report?.tournaments.some(({ season }) => !season);
  for (const { name, startsOn, endsOn } of lacksSeasons ? neededSeasons : []) {
    console.log(`--make-seasons would make the season ${name}, from ${startsOn} to ${endsOn}.`);
  }
  for (const { season, standings } of shields) {
    console.log(`The Shield of ${season} would begin:`);
    for (const { rank, name, value } of standings.slice(0, MOST_STANDINGS)) {
      console.log(`  ${rank ?? '-'} ${name} ${toDecimals(value, 2)}`);
    }
  }
}

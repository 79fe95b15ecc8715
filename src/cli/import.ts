import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { importedInWords } from '../features/clubs/log/imported-in-words';
import type { DateOrder, ImportReportDto } from '../features/files/import/imports.dto';
import { ImportsService } from '../features/files/import/imports.service';
import { FileProblem, wordFileFault } from '../features/files/import/read/faults';
import type { SettingWords } from '../features/files/import/read/setting-faults';
import type { Progress } from '../features/files/import/store/staging';
import type { ClubAccess } from '../features/identity/access/club-access';
import { CredentialLoader } from '../features/identity/access/credential-loader';
import { StartError } from '../platform/config/start-error';
import { Problem, type ProblemEntry } from '../platform/http/problem';
import { FILE_LIMITS } from '../platform/sheets/sheet';
import { withServices } from './offline';

export interface ImportOptions {
  club: string;
  players?: boolean;
  ruleSet?: string;
  seasonId?: string;
  dateOrder?: DateOrder;
  skipSheet?: string[];
  dryRun?: boolean;
}

const AS_OPTIONS: SettingWords = {
  ruleSet: 'with --rule-set',
  dateOrder: 'with --date-order=dmy or --date-order=mdy',
  givenDateOrder: 'given with --date-order',
  seasonId: 'with --season-id',
  skipSheet: 'name it in --skip-sheet',
  names: 'with --same or --new',
};

export async function importFile(
  path: string,
  { club: slug, players, ...options }: ImportOptions,
): Promise<void> {
  const { size } = await stat(path).catch(() => {
    throw new StartError(`There is no file ${path}.`);
  });
  if (size > FILE_LIMITS.bytes)
    throw new StartError(`A file has ${FILE_LIMITS.bytes / 2 ** 20} MB at most.`);
  const file = await readFile(path);
  const query = { ...options, fileName: basename(path) };

  await withServices(async (app) => {
    const { club } = await app.get(CredentialLoader).load('slug', { key: slug });
    if (!club) throw new StartError(`There is no club with the slug ${slug}.`);
    const access: ClubAccess = { club, role: 'administrator', caller: null };
    console.error(`Reading ${path}...`);
    try {
      const kind = players ? 'players' : 'results';
      printReport(
        await app
          .get(ImportsService)
          .run(access, { kind, file, choices: {}, query, progress: printingProgress() }),
        query.dryRun,
      );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw new StartError([...faultsIn(error).map(describe), 'Nothing was stored.'].join('\n'));
    }
  });
}

/** A line for each tenth, which suits a terminal and a log alike. */
function printingProgress(): Progress {
  let printed = 0;
  return (done, total) => {
    const tenths = Math.floor((10 * done) / total);
    if (tenths > printed) console.error(`Storing... ${10 * tenths}%`);
    printed = tenths;
  };
}

function faultsIn(problem: Problem): ProblemEntry[] {
  if (problem instanceof FileProblem) {
    return problem.faults.map((fault) => wordFileFault(fault, AS_OPTIONS));
  }
  return problem.errors ?? [{ detail: problem.message }];
}

function describe({ sheet, row, column, detail }: ProblemEntry): string {
  const place = [sheet && `Sheet ${sheet}`, row && `Row ${row}`, column].filter(Boolean).join(', ');
  return place ? `${place}: ${detail}` : detail;
}

function printReport(report: ImportReportDto, isDryRun = false): void {
  console.log(`${isDryRun ? 'It would make' : 'Made'} ${importedInWords(report.created)}.`);
  const filled = report.tournaments.filter(({ outcome }) => outcome !== 'made').length;
  if (filled > 0) console.log(`Tournaments that gain results: ${filled}`);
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
  if (report.id) console.log(`The import's id is ${report.id}.`);
}

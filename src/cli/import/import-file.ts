import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { omit } from 'es-toolkit';
import { ResultsQueryDto } from '../../features/files/import/imports.dto';
import { ImportsService } from '../../features/files/import/imports.service';
import { ImportPreviewService } from '../../features/files/import/preview.service';
import { FileProblem, wordFileFault } from '../../features/files/import/read/faults';
import type { SettingWords } from '../../features/files/import/read/setting-faults';
import type { Progress } from '../../features/files/import/store/staging';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { CredentialLoader } from '../../features/identity/access/credential-loader';
import { StartError } from '../../platform/config/start-error';
import { Problem, type ProblemEntry } from '../../platform/http/problem';
import { validated } from '../../platform/http/validation.pipe';
import { FILE_LIMITS } from '../../platform/sheets/sheet';
import { withServices } from '../offline';
import { choicesIn, type ChoiceOptions } from './choice-options';
import { printOutlook, printReport, printUnderstanding } from './print-report';

export interface ImportOptions extends ResultsQueryDto, ChoiceOptions {
  club: string;
  players?: boolean;
  honours?: boolean;
}

const CHOICE_OPTIONS = ['choices', 'column', 'same', 'new'] as const;

const AS_OPTIONS: SettingWords = {
  ruleSet: 'with --rule-set',
  dateOrder: 'with --date-order=dmy or --date-order=mdy',
  givenDateOrder: 'given with --date-order',
  seasonId: 'with --season-id',
  ourClub: 'with --our-club',
  skipSheet: 'name it in --skip-sheet',
  names: 'with --same or --new',
  games: 'with --games',
  date: 'with --date',
  year: 'with --year',
  era: 'with --era=common or --era=buddhist',
  encoding: 'with --encoding',
  columns: 'with --column',
  rows: 'with --choices',
};

export async function importFile(
  path: string,
  { club: slug, players, honours, ...options }: ImportOptions,
): Promise<void> {
  const file = await readWithinLimit(path);
  const kind = players ? 'players' : honours ? 'honours' : 'results';
  try {
    const query = validated(ResultsQueryDto, {
      ...omit(options, CHOICE_OPTIONS),
      fileName: basename(path),
    });
    const request = { kind, file, query, choices: await choicesIn(options) } as const;
    await withServices(async (app) => {
      const { club } = await app.get(CredentialLoader).load('slug', { key: slug });
      if (!club) throw new StartError(`There is no club with the slug ${slug}.`);
      const access: ClubAccess = { club, role: 'administrator', caller: null };
      console.error(`Reading ${path}...`);

      const preview =
        query.dryRun && (await app.get(ImportPreviewService).preview(access, request));
      if (preview) printUnderstanding(preview);
      // A dry run with faults is run again, to have them worded with the options.
      const report =
        (preview && preview.report) ||
        (await app.get(ImportsService).run(access, { ...request, progress: printingProgress() }));
      printReport(report, query.dryRun);
      if (preview) printOutlook(preview);
    });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new StartError([...faultsIn(error).map(describe), 'Nothing was stored.'].join('\n'));
  }
}

async function readWithinLimit(path: string): Promise<Buffer> {
  const { size } = await stat(path).catch(() => {
    throw new StartError(`There is no file ${path}.`);
  });
  if (size > FILE_LIMITS.bytes)
    throw new StartError(`A file has ${FILE_LIMITS.bytes / 2 ** 20} MB at most.`);
  return readFile(path);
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

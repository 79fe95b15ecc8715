import { Injectable, type StreamableFile } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit';
import { Problem } from '../../../platform/http/problem';
import type { Table } from '../../../platform/sheets/sheet';
import { noSheet } from '../../cash/sheets/sheet-store';
import type { CashSheetDto } from '../../cash/sheets/sheets.dto';
import { SheetsService } from '../../cash/sheets/sheets.service';
import { dayInWords } from '../../clubs/day-in-words';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { Downloads, type Contents, type Output } from '../export/downloads';
import { nightTables, tinNoteOf, warningOf } from './night-tables';
import { seasonTables } from './season-tables';

const COUNTED_ONCE =
  'The totals of Balance and Nights leave out what one night rolled over to the next.';

interface Subject {
  name: string;
  sheets: CashSheetDto[];
  tables: Table[];
  notes: string[];
}

/** The treasurer's files. */
@Injectable()
export class CashSheetsService {
  constructor(
    private readonly sheets: SheetsService,
    private readonly downloads: Downloads,
  ) {}

  ofTournament(access: ClubAccess, id: string, output: Output): Promise<StreamableFile> {
    return this.downloads.make(access, `cash of night ${id}`, output, async () => {
      const { sheet } = await this.sheets.ofTournament(access, id);
      if (!sheet) throw noSheet({ name: 'This night' });
      return contentsOf(access, output, {
        name: `${sheet.name}, ${dayInWords(sheet.date)}`,
        sheets: [sheet],
        tables: nightTables(sheet),
        notes: compact([warningOf(sheet), tinNoteOf(sheet)]),
      });
    });
  }

  ofSeason(access: ClubAccess, id: string, output: Output): Promise<StreamableFile> {
    return this.downloads.make(access, `cash of season ${id}`, output, async () => {
      const { name, sheets } = await this.sheets.allOfSeason(access, id);
      if (sheets.length === 0)
        throw Problem.conflict('no-sheet', `No night of ${name} has a cash sheet yet.`);
      const tables = seasonTables(sheets, output.format === 'xlsx');
      const hasRollovers = sheets.some(({ totals }) => totals.broughtForward > 0);
      const tinNotes = uniq(sheets.filter(({ tin }) => tin.count).map(tinNoteOf));
      return contentsOf(access, output, {
        name,
        sheets,
        tables,
        notes: compact([hasRollovers && COUNTED_ONCE, ...tinNotes]),
      });
    });
  }
}

function contentsOf({ club }: ClubAccess, { format }: Output, subject: Subject): Contents {
  const { name, sheets, tables, notes } = subject;
  const title = `Cash sheet: ${name}`;
  const currencies = uniq(sheets.map(({ terms }) => terms.currency)).join(' and ');
  const standing = sheets.some(({ provisional }) => provisional) ? 'Provisional, as' : 'As';
  const subtitle = `${club.name} · In ${currencies} · ${standing} of ${dayInWords(todayAt(club))}`;
  // A workbook has no title, so its notes say what it is of.
  const rows = [...(format === 'pdf' ? [] : [title, subtitle]), ...notes].map((note) => [note]);
  const about = rows.length > 0 ? [{ title: 'Notes', columns: [{ heading: '' }], rows }] : [];
  return { fileName: `${name} cash`, title, subtitle, tables: [...tables, ...about] };
}

import { Injectable, type StreamableFile } from '@nestjs/common';
import { sumBy } from 'es-toolkit';
import { AnswerCache } from '../../../platform/http/answer-cache';
import { Problem } from '../../../platform/http/problem';
import type { PaperSize } from '../../../platform/pdf/paper-size';
import type { printReport, Report } from '../../../platform/pdf/report';
import { asDownload, type FileFormat } from '../../../platform/server/file-routes';
import { writeCsv } from '../../../platform/sheets/write-csv';
import type { writeWorkbook } from '../../../platform/sheets/write-workbook';
import { KeyedQueue } from '../../../platform/threads/keyed-queue';
import { inThread } from '../../../platform/threads/off-thread';
import type { ClubAccess } from '../../identity/access/club-access';

const print = inThread<typeof printReport>('platform/pdf/report', 'printReport');
const writeXlsx = inThread<typeof writeWorkbook>('platform/sheets/write-workbook', 'writeWorkbook');

/** A workbook is put together in memory, at about 5 kB a row. */
const MOST_WORKBOOK_ROWS = 100_000;

type Written = Uint8Array | Awaited<ReturnType<typeof printReport>>;

export interface Output {
  format: Extract<FileFormat, 'csv' | 'xlsx' | 'pdf'>;
  paper?: PaperSize;
}

/** Only a PDF shows the title and subtitle, and a CSV file holds the first table alone. */
export interface Contents extends Partial<Report> {
  fileName: string;
  tables: Report['tables'];
}

/** Makes files, so that the cost of a club's many requests falls on that club. */
@Injectable()
export class Downloads {
  private readonly sameFormat = new KeyedQueue();

  constructor(private readonly cache: AnswerCache) {}

  /** A file of plain tables. */
  make(
    access: ClubAccess,
    subject: string,
    output: Output,
    load: () => Promise<Contents>,
  ): Promise<StreamableFile> {
    return this.share(access, subject, output, async (paper) => {
      const contents = await load();
      const bytes = await write(access.club.id, output.format, paper, contents);
      return { fileName: contents.fileName, bytes };
    });
  }

  /**
   * Those who wait for the same `subject` get one file, so it must be alike for all who may ask.
   * A club loads and writes one file of a format at a time, which bounds its memory.
   */
  async share(
    { club }: ClubAccess,
    subject: string,
    { format, paper = 'a4' }: Output,
    make: (paper: PaperSize) => Promise<{ fileName: string; bytes: Written }>,
  ): Promise<StreamableFile> {
    const queue = `${club.id} ${format}`;
    const { fileName, bytes } = await this.cache.share(`file ${queue} ${paper} ${subject}`, () =>
      this.sameFormat.run(queue, () => make(paper)),
    );
    return asDownload(bytes, fileName, format);
  }
}

function write(
  clubId: string,
  format: Output['format'],
  paper: PaperSize,
  { title = '', subtitle = '', tables }: Contents,
): Promise<Written> {
  if (format === 'csv') return writeCsv(tables[0]!);
  if (format === 'pdf') return print(clubId, paper, { title, subtitle, tables });

  const rows = sumBy(tables, (table) => table.rows.length);
  if (rows > MOST_WORKBOOK_ROWS) {
    const [most, asked] = [MOST_WORKBOOK_ROWS, rows].map((count) => count.toLocaleString('en'));
    throw Problem.tooLarge(
      `A workbook holds ${most} rows at most, and this one would have ${asked}. Download it as CSV.`,
    );
  }
  return writeXlsx(clubId, tables);
}

import type { Table } from '../sheets/sheet';
import { Paper } from './paper';
import type { PaperSize } from './paper-size';
import type { PrintedPdf } from './printed-pdf';
import { ReportPages } from './report-pages';

export interface Report {
  title: string;
  subtitle: string;
  tables: (Table & { onNewPage?: boolean })[];
}

/** Tables one after another, each page under the report's title and its table's headings. */
export function printReport(
  size: PaperSize,
  { title, subtitle, tables }: Report,
): Promise<PrintedPdf> {
  const paper = new Paper(size, title);
  const pages = new ReportPages(paper, { title, subtitle });
  pages.writeTitle();
  for (const table of tables) {
    if (table.onNewPage) pages.turn();
    pages.table(table);
  }
  return paper.finish();
}

import { Problem } from '../../http/problem';
import { FILE_LIMITS } from '../sheet';

/** Titles and headings are not held against the limit on rows. */
const SPARE_ROWS = 100;

/** Counts what one file holds, and throws as soon as that is past a limit. */
export class Tally {
  private rows = 0;
  private cells = 0;

  add(rows: number, cells: number): void {
    this.rows += rows;
    this.cells += cells;
    if (this.rows > FILE_LIMITS.rows + SPARE_ROWS) throw tooMany('rows', 'Split it.');
    if (this.cells > FILE_LIMITS.cells) throw tooMany('cells', 'Split it.');
  }

  addRow(sheet: string | null, number: number, width: number): void {
    if (width > FILE_LIMITS.columns) {
      const row = sheet === null ? `Row ${number}` : `Row ${number} of “${sheet}”`;
      throw tooMany('columns', `${row} has ${width.toLocaleString('en')}.`);
    }
    this.add(1, width);
  }
}

function tooMany(things: 'rows' | 'columns' | 'cells', advice: string): Problem {
  const most = FILE_LIMITS[things].toLocaleString('en');
  return Problem.tooLarge(`A file has ${most} ${things} at most. ${advice}`);
}

import { Problem, type ProblemEntry } from '../../../../platform/http/problem';
import type { FileFault, FileReason } from '../layout/file-fault';
import type { Heading, Line } from '../layout/line';
import { MOST_FAULTS_LISTED } from '../limits';
import { ON_THE_PAGE, SETTING_OF, settingSentence, type SettingWords } from './setting-faults';

/** Keeps the reasons, so that the command line can word them with its own options. */
export class FileProblem extends Problem {
  constructor(
    detail: string,
    readonly faults: FileFault[],
  ) {
    super(
      422,
      'invalid',
      detail,
      faults.map((fault) => wordFileFault(fault, ON_THE_PAGE)),
    );
  }
}

export function wordFileFault({ reason, ...place }: FileFault, words: SettingWords): ProblemEntry {
  if (typeof reason === 'string') return { ...place, detail: reason };
  const { code } = reason;
  return {
    pointer: `/${SETTING_OF[code]}`,
    ...place,
    code,
    detail: settingSentence(reason, words),
  };
}

/** Gathers every fault of a file, so that the secretary can mend them all at one sitting. */
export class Faults {
  private readonly listed: FileFault[];
  /** In a grid, one name or date serves many lines. */
  private readonly seen = new Set<string>();

  /** It begins with those that were found in the file's layout. */
  constructor(
    found: FileFault[] = [],
    public count = 0,
  ) {
    this.listed = [...found];
  }

  add(fault: FileFault): void {
    const key = JSON.stringify(fault);
    if (this.seen.has(key)) return;
    if (++this.count > MOST_FAULTS_LISTED) return;
    this.seen.add(key);
    this.listed.push(fault);
  }

  /** Gives null, for a reader to return in place of the value that it could not read. */
  at({ sheet, number, shape }: Line, heading: Heading, reason: FileReason): null {
    const { label = heading, column, row = number } = shape.sources[heading] ?? {};
    this.add({
      ...(sheet !== null && { sheet }),
      row,
      column: label,
      columnNumber: column,
      reason,
    });
    return null;
  }

  /** In the order of the sheets' names, and of their cells. */
  list(): FileFault[] {
    return this.listed.toSorted(
      (a, b) =>
        (a.sheet ?? '').localeCompare(b.sheet ?? '') ||
        (a.row ?? 0) - (b.row ?? 0) ||
        (a.columnNumber ?? 0) - (b.columnNumber ?? 0),
    );
  }

  refuseIfAny(): void {
    const faults = this.list();
    const [first] = faults;
    if (!first) return;
    const place = first.row ? `Row ${first.row}: ` : '';
    const more = this.count > 1 ? ` The file has ${this.count} faults.` : '';
    const cut = this.count > MOST_FAULTS_LISTED ? ` ${MOST_FAULTS_LISTED} of them are listed.` : '';
    const { detail } = wordFileFault(first, ON_THE_PAGE);
    throw new FileProblem(`${place}${detail}${more}${cut} Nothing was stored.`, faults);
  }
}

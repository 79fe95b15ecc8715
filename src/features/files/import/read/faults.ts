import { Problem, type ProblemEntry } from '../../../../platform/http/problem';
import type { Heading, Line } from './headings';
import {
  ON_THE_PAGE,
  SETTING_OF,
  settingSentence,
  type SettingReason,
  type SettingWords,
} from './setting-faults';

const MOST_LISTED = 5000;

type Place = Pick<ProblemEntry, 'sheet' | 'row' | 'column'>;

/** What is wrong: a sentence, or a reason where the sentence depends on how settings are given. */
export type FileReason = string | SettingReason;
export type FileFault = Place & { reason: FileReason };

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

  /** For a setting that the whole file needs. */
  static of(reason: SettingReason): FileProblem {
    return new FileProblem(settingSentence(reason, ON_THE_PAGE), [{ reason }]);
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
  private readonly listed: FileFault[] = [];
  private count = 0;

  add(fault: FileFault): void {
    if (++this.count <= MOST_LISTED) this.listed.push(fault);
  }

  /** Gives null, for a reader to return in place of the value that it could not read. */
  at(line: Line, heading: Heading, reason: FileReason): null {
    const sheet = line.sheet === null ? {} : { sheet: line.sheet };
    this.add({ ...sheet, row: line.number, column: line.header.labelOf(heading), reason });
    return null;
  }

  refuseIfAny(): void {
    const faults = this.listed.toSorted(
      (a, b) => (a.sheet ?? '').localeCompare(b.sheet ?? '') || (a.row ?? 0) - (b.row ?? 0),
    );
    const [first] = faults;
    if (!first) return;
    const place = first.row ? `Row ${first.row}: ` : '';
    const more = this.count > 1 ? ` The file has ${this.count} faults.` : '';
    const cut = this.count > MOST_LISTED ? ` ${MOST_LISTED} of them are listed.` : '';
    const { detail } = wordFileFault(first, ON_THE_PAGE);
    throw new FileProblem(`${place}${detail}${more}${cut} Nothing was stored.`, faults);
  }
}

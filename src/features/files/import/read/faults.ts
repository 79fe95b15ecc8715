import { Problem } from '../../../../platform/http/problem';
import type { FaultDto } from '../../../../platform/http/problem.dto';
import type { ResultsQueryDto } from '../imports.dto';
import type { Heading } from './headings';
import type { Line } from './lines';

const MOST_LISTED = 5000;

/** The query parameter by which a request can settle what the file leaves open. */
export type Setting = keyof ResultsQueryDto;

/** Gathers every fault of a file, so that the secretary can mend them all at one sitting. */
export class Faults {
  private readonly listed: FaultDto[] = [];
  private count = 0;

  add(fault: FaultDto): void {
    if (++this.count <= MOST_LISTED) this.listed.push(fault);
  }

  /** Gives null, for a reader to return in place of the value that it could not read. */
  at(line: Line, heading: Heading, detail: string, setting?: Setting): null {
    const sheet = line.sheet === null ? {} : { sheet: line.sheet };
    const pointer = setting && `/${setting}`;
    this.add({ pointer, ...sheet, row: line.number, column: line.header.labelOf(heading), detail });
    return null;
  }

  refuseIfAny(): void {
    const errors = this.listed.toSorted(
      (a, b) => (a.sheet ?? '').localeCompare(b.sheet ?? '') || (a.row ?? 0) - (b.row ?? 0),
    );
    const [first] = errors;
    if (!first) return;
    const place = first.row ? `Row ${first.row}: ` : '';
    const more = this.count > 1 ? ` The file has ${this.count} faults.` : '';
    const cut = this.count > MOST_LISTED ? ` ${MOST_LISTED} of them are listed.` : '';
    throw new Problem(
      422,
      'invalid',
      `${place}${first.detail}${more}${cut} Nothing was stored.`,
      errors,
    );
  }
}

import type { Range } from '../../../../domain/rules/scores/ranges';
import * as is from '../../../../platform/http/fields';
import { UNSAVED_FORMULA } from '../../../../platform/sheets/sheet';
import type { Faults, FileReason } from './faults';
import type { Heading, Line } from './headings';
import { textAt } from './lines';

const BLANK = /^[-\u2010-\u2015\u2212]*$/;
// Letters that were lost, Thai or Chinese read as Windows-1252, and a spreadsheet's error values.
const DAMAGED = /\ufffd|^\?{2,}|[\u00a1-\u00ff]{4}|^#(N\/A|REF!|VALUE!|NAME\?)$/;
const YES = /^(y|yes|true|1|x|guest|✓|✔)$/i;
const NO = /^(n|no|false|0|member)$/i;

/** A played game that scored nothing, since a plain 0 means that it was not played. */
export const NIL = 'nil';
/** The namesake who has no member number, since a blank leaves it open which is meant. */
export const NO_NUMBER = 'none';

/** Reads one line's cells. A reader gives null for a blank, and for a fault, which it records. */
export class Cells {
  private readonly faulty = new Set<Heading>();

  constructor(
    readonly line: Line,
    private readonly faults: Faults,
  ) {}

  get isFaulty(): boolean {
    return this.faulty.size > 0;
  }

  /** A cell's first fault is enough. */
  fault(heading: Heading, reason: FileReason): null {
    if (!this.faulty.has(heading)) this.faults.at(this.line, heading, reason);
    this.faulty.add(heading);
    return null;
  }

  /** A dash is a blank. */
  raw(heading: Heading): string | null {
    const text = textAt(this.line, heading);
    if (text !== UNSAVED_FORMULA) return BLANK.test(text) ? null : text;
    // Beside its games a Total is only a check, which can be done without.
    const isSpare = heading === 'Total' && this.line.header.games.length > 0;
    return isSpare
      ? null
      : this.fault(heading, 'The formula has no saved value. Open the file, and save it again.');
  }

  text(heading: Heading, kind: is.Kind = is.text()): string | null {
    const raw = this.raw(heading);
    if (raw === null) return null;
    if (DAMAGED.test(raw) || !raw.isWellFormed()) {
      return this.fault(
        heading,
        `"${clip(raw)}" was damaged in saving. Save the file as .xlsx, or as CSV UTF-8.`,
      );
    }
    if (/\p{Cc}/u.test(raw))
      return this.fault(heading, 'The cell holds an invisible control character. Type it again.');
    const text = kind.tidy?.(raw) ?? raw;
    return kind.accepts(text)
      ? (text as string)
      : this.fault(heading, `${heading} must be ${kind.mustBe}.`);
  }

  flag(heading: Heading): boolean | null {
    const raw = this.raw(heading);
    if (raw === null) return null;
    if (YES.test(raw) || NO.test(raw)) return YES.test(raw);
    return this.fault(heading, `${heading} must be yes or no, not "${clip(raw)}".`);
  }

  whole(heading: Heading, { least, most }: Range): number | null {
    const raw = this.raw(heading);
    if (raw === null) return null;
    const number = wholeNumberIn(raw);
    if (number !== null && number >= least && number <= most) return number;
    return this.fault(
      heading,
      `${heading} must be a whole number from ${least} to ${most}, not "${clip(raw)}".`,
    );
  }

  /** Null where the game was not played. */
  score(heading: Heading, range: Range): number | null {
    if (this.raw(heading)?.toLowerCase() === NIL) return 0;
    return this.whole(heading, range) || null;
  }
}

/** Every figure of the game is whole, which tells "104,0" from "1,040" in any locale. */
function wholeNumberIn(raw: string): number | null {
  const text = raw
    .normalize('NFKC')
    .replace(/^['+]/, '')
    .replace(/^[\u2212\u2013]/, '-');
  const thousands = /^([1-9]|[1-9]\d(?![., ']000))[., '](\d{3})(?:[.,]0+)?$/.exec(text);
  if (thousands) return Number(thousands[1]! + thousands[2]!);
  if (/^\d(\.\d+)?e\+?\d\d?$/i.test(text) && Number.isInteger(Number(text))) return Number(text);
  const plain = /^(-?\d+)(?:[.,]0*)?$/.exec(text);
  return plain ? Number(plain[1]) + 0 : null;
}

export function clip(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return shown.toWellFormed();
}

import { withPlainDigits } from '../../../clubs/thai-figures';
import type { Range } from '../../../../domain/rules/scores/ranges';
import * as is from '../../../../platform/http/fields';
import { UNSAVED_FORMULA } from '../../../../platform/sheets/sheet';
import { isErrorValue, isMisdecoded } from '../../../../platform/sheets/spoilt-text';
import { clip, type FileReason } from '../layout/file-fault';
import type { Heading, Line } from '../layout/line';
import { NIL, wholeNumberIn } from '../layout/words/figures';
import type { Faults } from './faults';

const YES = /^(y|yes|true|1|x|g|guest|✓|✔|ja|j|gæst|ใช่)$/i;
const NO = /^(n|no|false|0|member|nej|medlem|ไม่|ไม่ใช่)$/i;
const LEFT = /^(left|resigned|udmeldt|ลาออก)$|\d\d|\d\D+\d/i;
const DASH = /^\p{Pd}+$/u;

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

  raw(heading: Heading): string | null {
    const text = this.line.texts[heading] ?? null;
    if (text === UNSAVED_FORMULA) {
      return this.fault(
        heading,
        'The formula has no saved value. Open the file, and save it again.',
      );
    }
    if (text === null || !isErrorValue(text)) return text;
    return this.fault(heading, `The cell holds the error ${clip(text)}. Mend its formula.`);
  }

  text(heading: Heading, kind: is.Kind = is.text()): string | null {
    const raw = this.raw(heading);
    if (raw === null) return null;
    if (isMisdecoded(raw) || !raw.isWellFormed()) {
      const text = clip(raw);
      const isOfCsv = this.line.sheet === null;
      return this.fault(
        heading,
        isOfCsv
          ? { code: 'encoding-not-given', text }
          : `"${text}" has lost some letters. Type it again.`,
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

  /** A roster can say yes or no, or give the date or the year. */
  hasLeft(): boolean | null {
    const raw = this.raw('Left');
    if (raw === null || DASH.test(raw)) return null;
    return LEFT.test(withPlainDigits(raw)) || this.flag('Left');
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
    const raw = this.raw(heading);
    if (raw?.toLowerCase() === NIL) return 0;
    if (raw && !/\d/.test(withPlainDigits(raw))) {
      return this.fault(
        heading,
        `"${clip(raw)}" is no score. Type the figure, or DNP if it was not played.`,
      );
    }
    return this.whole(heading, range) || null;
  }
}

import { isNil, isPlainObject, pickBy } from 'es-toolkit';
import {
  scoreOf,
  type BoxedCard,
  type Boxes,
  type Card,
  type Jackpots,
  type WrittenCard,
} from '../card';
import { byRow, isRow, ROWS, type Row } from '../rows';
import type { RuleSet } from '../rule-set';
import { isWholeWithin, pointsRange, scoreRange } from '../scores/ranges';
import { boxFault, guessFault, jackpotFault } from './check-box';
import type { Reason } from './reasons';
import { at, verdict, within, type Fault, type Verdict } from './verdict';

/**
 * Checks one card by itself. A guess or a jackpot throw that stood on the `earlier` card, which this
 * one corrects, may stay, even where rescoring has left it with no worth.
 */
export function checkCard(
  rules: RuleSet,
  written: WrittenCard,
  earlier?: BoxedCard,
): Verdict<Card> {
  if (written.absent) return checkAbsent(written);
  if (written.retired || !isNil(written.boxes)) return checkBoxed(rules, written, earlier);
  return checkTotal(rules, written);
}

function checkAbsent(written: WrittenCard): Verdict<Card> {
  const fields = ['boxes', 'total', 'points', 'guess', 'jackpots'] as const;
  const faults = fields
    .filter((field) => !isNil(written[field]))
    .map((field): Fault => ({ path: [field], code: 'absent-with-figure', field }));
  if (written.retired) faults.push({ path: ['retired'], code: 'absent-and-retired' });
  return verdict({ kind: 'absent' }, faults);
}

function checkTotal(rules: RuleSet, written: WrittenCard): Verdict<Card> {
  const { total, points } = written;
  if (isNil(total)) return { ok: false, faults: [{ path: [], code: 'card-empty' }] };

  const faults = at(['points'], pointsFault(rules, points));
  const range = scoreRange(rules);
  if (!isWholeWithin(range, total)) {
    faults.push({ path: ['total'], code: 'total-out-of-range', range });
  }
  if (rules.measure === 'points' && isNil(points)) {
    faults.push({ path: ['points'], code: 'points-needed' });
  }
  for (const field of ['guess', 'jackpots'] as const) {
    if (!isNil(written[field])) faults.push({ path: [field], code: 'total-with-figure', field });
  }
  const card = { kind: 'total', total, points: points ?? null };
  return verdict(card as Card, faults);
}

function checkBoxed(rules: RuleSet, written: WrittenCard, earlier?: BoxedCard): Verdict<Card> {
  const isNewGuess = !isNil(written.guess) && written.guess !== earlier?.guess;
  const boxFaults = within(['boxes'], boxesFaults(rules, written));
  const faults = [
    ...boxFaults,
    ...within(['jackpots'], jackpotsFaults(rules, written.jackpots ?? {}, earlier?.jackpots)),
    ...(isNewGuess ? at(['guess'], guessFault(rules, written.guess)) : []),
    ...at(['points'], pointsFault(rules, written.points)),
  ];
  // A sum over a wrong box would only repeat that box's fault.
  if (boxFaults.length > 0) return { ok: false, faults };

  const given = (written.boxes ?? {}) as Partial<Boxes>;
  const boxes = byRow((row) => given[row] ?? []);
  const sum = scoreOf(boxes);
  if (!isNil(written.total) && written.total !== sum) {
    faults.push({ path: ['total'], code: 'total-differs', written: written.total, sum });
  }
  if (faults.length > 0) return { ok: false, faults };

  const jackpots = pickBy((written.jackpots ?? {}) as Jackpots, (value) => Boolean(value));
  const guess = (written.guess ?? null) as number | null;
  return verdict({ kind: written.retired ? 'retired' : 'boxes', boxes, jackpots, guess }, []);
}

function boxesFaults(rules: RuleSet, written: WrittenCard): Fault[] {
  const boxes = written.boxes ?? {};
  if (!isPlainObject(boxes)) return [{ path: [], code: 'not-by-row', field: 'boxes' }];
  const rows = boxes as Record<string, unknown>;
  return [
    ...unknownRowFaults(rows),
    ...ROWS.flatMap((row) => rowFaults(rules, row, rows[row] ?? [], Boolean(written.retired))),
  ];
}

function rowFaults(rules: RuleSet, row: Row, boxes: unknown, mayBeShort: boolean): Fault[] {
  if (!Array.isArray(boxes)) return [{ path: [row], code: 'row-not-a-list', row }];
  const faults = boxes
    .slice(0, rules.boxesPerRow)
    .flatMap((value, box) => at([row, box], boxFault(rules, { row, box }, value)));
  const isShort = boxes.length < rules.boxesPerRow && !mayBeShort;
  if (isShort || boxes.length > rules.boxesPerRow) {
    faults.push({ path: [row], code: 'box-count', row, count: boxes.length });
  }
  return faults;
}

function jackpotsFaults(rules: RuleSet, jackpots: unknown, earlier: Jackpots = {}): Fault[] {
  if (!isPlainObject(jackpots)) return [{ path: [], code: 'not-by-row', field: 'jackpots' }];
  const rows = jackpots as Record<string, unknown>;
  const played = ROWS.filter(
    (row) => !isNil(rows[row]) && rows[row] !== 0 && rows[row] !== earlier[row],
  );
  return [
    ...unknownRowFaults(rows),
    ...played.flatMap((row) => at([row], jackpotFault(rules, row, rows[row]))),
  ];
}

function unknownRowFaults(rows: object): Fault[] {
  return Object.keys(rows)
    .filter((name) => !isRow(name))
    .map((name) => ({ path: [name], code: 'row-unknown' }));
}

function pointsFault(rules: RuleSet, points: unknown): Reason | null {
  if (isNil(points)) return null;
  if (rules.measure === 'score') return { code: 'points-not-in-rules' };
  const range = pointsRange(rules);
  return isWholeWithin(range, points) ? null : { code: 'points-out-of-range', range };
}

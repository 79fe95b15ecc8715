import { isNil, isPlainObject, pickBy } from 'es-toolkit';
import { scoreOf, type Boxes, type Card, type Jackpots, type WrittenCard } from './card';
import { boxFault, guessFault, jackpotFault } from './check-box';
import { isWholeWithin, pointsRange, scoreRange } from './ranges';
import { byRow, isRow, ROW_NAMES, ROWS, type Row } from './rows';
import type { RuleSet } from './rule-set';
import { at, verdict, within, type Fault, type Verdict } from './verdict';

interface Sheet {
  rules: RuleSet;
  written: WrittenCard;
  who: string;
}

/** Checks one card by itself. `who` names its player in the faults. */
export function checkCard(rules: RuleSet, written: WrittenCard, who: string): Verdict<Card> {
  const sheet = { rules, written, who };
  if (written.absent) return checkAbsent(sheet);
  if (written.retired || !isNil(written.boxes)) return checkBoxed(sheet);
  return checkTotal(sheet);
}

function checkAbsent({ written, who }: Sheet): Verdict<Card> {
  const fields = ['boxes', 'total', 'points', 'guess', 'jackpots'] as const;
  const faults = fields
    .filter((field) => !isNil(written[field]))
    .flatMap((field) => at([field], `${who} is marked absent, so the card can have no ${field}.`));
  if (written.retired) faults.push(...at(['retired'], `${who} is either absent or retired.`));
  return verdict({ kind: 'absent' }, faults);
}

function checkTotal(sheet: Sheet): Verdict<Card> {
  const { rules, written, who } = sheet;
  const { total, points } = written;
  const faults = pointsFaults(sheet);
  const range = scoreRange(rules);

  if (isNil(total)) {
    return { ok: false, faults: at([], `${who} needs boxes or a total, or to be marked absent.`) };
  }
  if (!isWholeWithin(range, total)) {
    const limits = `a whole number from 0 to ${range.most} under ${rules.name}`;
    faults.push(...at(['total'], `${who}'s total must be ${limits}.`));
  }
  if (rules.measure === 'points' && isNil(points)) {
    faults.push(...at(['points'], `${who}'s total needs its points: ${rules.name} ranks by them.`));
  }
  for (const field of ['guess', 'jackpots'] as const) {
    if (isNil(written[field])) continue;
    faults.push(...at([field], `${who}'s card has only a total, so leave out its ${field}.`));
  }
  const card = { kind: 'total', total, points: points ?? null };
  return verdict(card as Card, faults);
}

function checkBoxed(sheet: Sheet): Verdict<Card> {
  const { rules, written, who } = sheet;
  const boxFaults = within(['boxes'], boxesFaults(sheet));
  const faults = [
    ...boxFaults,
    ...within(['jackpots'], jackpotsFaults(sheet)),
    ...(isNil(written.guess) ? [] : at(['guess'], guessFault(rules, written.guess, who))),
    ...pointsFaults(sheet),
  ];
  // A sum over a wrong box would only repeat that box's fault.
  if (boxFaults.length > 0) return { ok: false, faults };

  const given = (written.boxes ?? {}) as Partial<Boxes>;
  const boxes = byRow((row) => given[row] ?? []);
  if (!isNil(written.total) && written.total !== scoreOf(boxes)) {
    const sums = `written as ${JSON.stringify(written.total)}, but the boxes add up to ${scoreOf(boxes)}`;
    faults.push(...at(['total'], `${who}'s total is ${sums}.`));
  }
  if (faults.length > 0) return { ok: false, faults };

  const jackpots = pickBy((written.jackpots ?? {}) as Jackpots, (value) => Boolean(value));
  const guess = (written.guess ?? null) as number | null;
  return verdict({ kind: written.retired ? 'retired' : 'boxes', boxes, jackpots, guess }, []);
}

function boxesFaults(sheet: Sheet): Fault[] {
  const boxes = sheet.written.boxes ?? {};
  if (!isPlainObject(boxes)) return at([], `${sheet.who}'s boxes must be given row by row.`);
  const rows = boxes as Record<string, unknown>;
  return [
    ...unknownRowFaults(rows),
    ...ROWS.flatMap((row) => within([row], rowFaults(sheet, row, rows[row] ?? []))),
  ];
}

function rowFaults({ rules, written, who }: Sheet, row: Row, boxes: unknown): Fault[] {
  const label = `${who}'s ${ROW_NAMES[row]}`;
  const wanted = rules.boxesPerRow === 1 ? 'one box' : `${rules.boxesPerRow} boxes`;
  if (!Array.isArray(boxes)) return at([], `${label} must be a list of ${wanted}.`);

  const faults = boxes.slice(0, rules.boxesPerRow).flatMap((box, index) => {
    const boxLabel = rules.boxesPerRow === 1 ? label : `${label} (box ${index + 1})`;
    return at([index], boxFault(rules, row, box, boxLabel));
  });
  const isShort = boxes.length < rules.boxesPerRow && !written.retired;
  if (isShort || boxes.length > rules.boxesPerRow) {
    faults.push(...at([], `${label} needs ${wanted}, and has ${boxes.length}. A scratch is 0.`));
  }
  return faults;
}

function jackpotsFaults({ rules, written, who }: Sheet): Fault[] {
  const jackpots = written.jackpots ?? {};
  if (!isPlainObject(jackpots)) return at([], `${who}'s jackpots must be given row by row.`);
  const rows = jackpots as Record<string, unknown>;
  const played = ROWS.filter((row) => !isNil(rows[row]) && rows[row] !== 0);
  return [
    ...unknownRowFaults(rows),
    ...played.flatMap((row) => at([row], jackpotFault(rules, row, rows[row], who))),
  ];
}

function unknownRowFaults(rows: object): Fault[] {
  return Object.keys(rows)
    .filter((name) => !isRow(name))
    .flatMap((name) => at([name], `There is no such row. The rows are ${ROWS.join(', ')}.`));
}

function pointsFaults({ rules, written, who }: Sheet): Fault[] {
  if (isNil(written.points)) return [];
  if (rules.measure === 'score') {
    return at(['points'], `${who} has points, but ${rules.name} ranks by score alone.`);
  }
  const range = pointsRange(rules);
  if (isWholeWithin(range, written.points)) return [];
  const limits = `a whole number from ${range.least} to ${range.most} under ${rules.name}`;
  return at(['points'], `${who}'s points must be ${limits}.`);
}

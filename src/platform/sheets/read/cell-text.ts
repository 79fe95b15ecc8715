import type { CellObject } from '@e965/xlsx';
import { UNSAVED_FORMULA } from '../sheet';
import { isErrorValue } from '../spoilt-text';

const DAY_MS = 86_400_000;
/** A spreadsheet keeps 15, and sums spoil the last few. */
const TRUE_DIGITS = 12;
const LITERALS_OF_A_FORMAT = /"[^"]*"|\\.|\[[^\]]{3,}\]/g;
/** Day, month and year in the format codes of a Thai Excel, which SheetJS takes for a number's. */
const THAI_DATE_CODES = /[วดป]/;
/** What SheetJS shows for the Asian formats that are built into .xls, whose codes it lacks. */
const BUILT_IN_DATE = /^\d+\/\d+\/\d+|^\d+-[A-Z][a-z]{2}|^[A-Z][a-z]{2}-\d+$/;

export interface WorkbookTraits {
  countsFrom1904: boolean;
  /** A program that works out no formula saves 0 for each, and asks the next one to do it. */
  awaitsCalculation: boolean;
}

export function cellText(cell: CellObject, traits: WorkbookTraits): string {
  const { t: type, v: value, w: shown } = cell;
  if (cell.f && lacksValue(cell, traits)) return UNSAVED_FORMULA;
  if (type === 'z') return '';
  if (type === 'e') return shown ?? '#VALUE!';
  // An .ods file may hold an error as the number 0, beside the error's text.
  if (value === 0 && shown && isErrorValue(shown)) return shown;
  if (value instanceof Date) return isTimeAlone(cell, value) ? (shown ?? '0') : dayOf(value);
  if (typeof value !== 'number') return String(value ?? '');
  if (value >= 1 && isUnnoticedDate(cell)) {
    const dayZero = Date.parse(traits.countsFrom1904 ? '1904-01-01' : '1899-12-30');
    return dayOf(new Date(dayZero + value * DAY_MS));
  }
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(TRUE_DIGITS)));
}

function lacksValue({ t: type, v: value }: CellObject, traits: WorkbookTraits): boolean {
  return type === 'z' || (traits.awaitsCalculation && type === 'n' && value === 0);
}

/** SheetJS gives a cell's own clock as UTC, wherever it runs. */
function dayOf(date: Date): string {
  return date.toJSON()?.split('T')[0] ?? 'not a date';
}

function codesOf({ z: format = '' }: CellObject): string {
  return String(format).replace(LITERALS_OF_A_FORMAT, '');
}

function isTimeAlone(cell: CellObject, date: Date): boolean {
  const codes = codesOf(cell);
  return date.getUTCFullYear() < 1900 || (/[hs]/i.test(codes) && !/[dy]/i.test(codes));
}

function isUnnoticedDate(cell: CellObject): boolean {
  if (cell.z === undefined) return BUILT_IN_DATE.test(cell.w ?? '');
  return cell.z !== 'General' && THAI_DATE_CODES.test(codesOf(cell));
}

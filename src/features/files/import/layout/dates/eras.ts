import { BUDDHIST_LEAD, commonYear } from '../../../../clubs/thai-figures';
import type { Era } from '../../imports.dto';
import { clip, type FileReason } from '../file-fault';

/** As a Buddhist year of two figures, this is 2000. */
const FIRST_DOUBTFUL = 43;

export interface YearContext {
  thisYear: number;
  era?: Era;
  /** Whether the file has Thai letters, or a Buddhist year in full. */
  isThai: boolean;
  /** Whether YYYY-MM-DD may be a date cell, and not what somebody wrote. */
  isWorkbook: boolean;
}

/** The year as the calendar has it. A spreadsheet makes 1969 of a typed 69, so that is in doubt too. */
export function fullYear(
  year: number,
  text: string,
  { thisYear, era, isThai, isWorkbook }: YearContext,
): number | FileReason {
  if (year >= 2000 || (year >= 100 && year < 1900)) return commonYear(year);
  if (!isWorkbook && text.startsWith(`${year}-`) && year >= 1900) return year;
  const figures = year % 100;
  const isPast = (candidate: number): boolean => candidate <= thisYear + 1;
  const common = year < 100 && isPast(2000 + figures) ? 2000 + figures : 1900 + figures;
  const buddhist = 2500 + figures - BUDDHIST_LEAD;

  if (era === 'common' || !isPast(buddhist)) return common;
  if (era === 'buddhist') return year < 100 || figures >= FIRST_DOUBTFUL ? buddhist : common;
  if (common >= 2000 || (year >= 100 && figures < FIRST_DOUBTFUL)) return common;
  return isThai ? buddhist : { code: 'era-not-given', date: clip(text), common, buddhist };
}

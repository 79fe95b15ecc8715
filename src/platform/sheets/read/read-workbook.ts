import { read, type ParsingOptions, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { Problem } from '../../http/problem';
import type { Row, Sheet } from '../sheet';
import { cellText, type WorkbookTraits } from './cell-text';
import { applyMerges } from './merges';
import { damaged, hasPassword, unreadable } from './refusals';
import { surveyOds, type ListedSheet } from './survey-ods';
import { surveyXlsx } from './survey-xlsx';
import { Tally } from './tally';
import { repack, unpack } from './unpack';

const OPTIONS: ParsingOptions = { dense: true, cellDates: true, cellNF: true, cellHTML: false };

/** An .xlsx, .xlsm or .ods file. */
export function readZippedWorkbook(file: Buffer): Sheet[] {
  return explained(() => {
    const parts = unpack(file);
    const odsContent = parts.get('content.xml');
    if (odsContent) {
      const listed = surveyOds(odsContent.toString());
      return sheetsOf(read(repack(parts), OPTIONS), listed);
    }
    const checked = repack(parts);
    const listed = listOf(read(checked, { sheets: [] }));
    const shown = listed.flatMap(({ isHidden }, index) => (isHidden ? [] : [index]));
    surveyXlsx(parts, listed.length - shown.length);
    // A formula with no value comes as a stub.
    return sheetsOf(read(checked, { ...OPTIONS, sheets: shown, sheetStubs: true }), listed);
  });
}

/** An .xls file, where each formula has a value. */
export function readBinaryWorkbook(file: Buffer): Sheet[] {
  return explained(() => {
    const workbook = read(file, { ...OPTIONS, cellFormula: false });
    return sheetsOf(workbook, listOf(workbook));
  });
}

function explained(reading: () => Sheet[]): Sheet[] {
  try {
    return reading();
  } catch (error) {
    if (error instanceof Problem) throw error;
    if (/password|encrypt/i.test(String(error))) throw hasPassword();
    if (!/Cannot find Workbook stream/.test(String(error))) throw damaged();
    throw unreadable(
      'This is a Word document or another Office file, and no workbook. Put its table in one.',
    );
  }
}

function listOf({ SheetNames, Workbook }: WorkBook): ListedSheet[] {
  return SheetNames.map((name, index) => ({ name, isHidden: !!Workbook?.Sheets?.[index]?.Hidden }));
}

function sheetsOf(workbook: WorkBook, listed: ListedSheet[]): Sheet[] {
  if (listed.length === 0 || listed.length !== workbook.SheetNames.length) throw damaged();
  const traits = traitsOf(workbook);
  const tally = new Tally();
  return listed.flatMap(({ name, isHidden }, index): Sheet[] => {
    if (isHidden) return [{ name, rows: [], isHidden }];
    // SheetJS leaves out a sheet that it fails on, and says nothing.
    const worksheet = workbook.Sheets[workbook.SheetNames[index]!];
    if (!worksheet) throw damaged();
    if (worksheet['!type'] === 'chart') return [];
    const rows = applyMerges(rowsOf(name, worksheet, traits, tally), worksheet['!merges'] ?? []);
    return [{ name, rows, countsFrom1904: traits.countsFrom1904 }];
  });
}

function traitsOf({ Workbook }: WorkBook): WorkbookTraits {
  const { CalcPr } = (Workbook ?? {}) as { CalcPr?: { fullCalcOnLoad?: string } };
  return {
    countsFrom1904: !!Workbook?.WBProps?.date1904,
    awaitsCalculation: ['1', 'true'].includes(String(CalcPr?.fullCalcOnLoad)),
  };
}

/** The library's arrays have holes, up to a million long, so they are walked by their keys. */
function rowsOf(name: string, worksheet: WorkSheet, traits: WorkbookTraits, tally: Tally): Row[] {
  const rows: Row[] = [];
  for (const [index, found] of Object.entries(worksheet['!data'] ?? [])) {
    const cells: string[] = [];
    for (const [column, cell] of Object.entries(found)) {
      const text = cellText(cell, traits);
      if (!text.trim()) continue;
      while (cells.length < Number(column)) cells.push('');
      cells.push(text);
    }
    if (cells.length === 0) continue;
    const number = Number(index) + 1;
    tally.addRow(name, number, cells.length);
    rows.push({ number, cells });
  }
  return rows;
}

import { Problem } from '../../http/problem';

const WHAT_IS_READ = '.xlsx, .ods or CSV';

export function unreadable(detail: string, place?: { sheet?: string; row: number }): Problem {
  return new Problem(422, 'invalid', detail, [{ ...place, detail }]);
}

export function damaged(): Problem {
  return unreadable(`The workbook is damaged. Open it, and save it again as ${WHAT_IS_READ}.`);
}

export function hasPassword(): Problem {
  return unreadable('The workbook has a password. Save a copy without one, and import that.');
}

/** For what a spreadsheet program opens, and we do not. */
export function otherFormat(what: string): Problem {
  return unreadable(
    `This is ${what}. Open it in a spreadsheet program, and save or export it as ${WHAT_IS_READ}.`,
  );
}

export function noSpreadsheet(what: string): Problem {
  return unreadable(
    `This is ${what}, and no spreadsheet. Put its table in one, and save that as ${WHAT_IS_READ}.`,
  );
}

export class FaultDto {
  /** A JSON Pointer into the request's body, or to a query parameter. */
  pointer?: string;
  /** In a workbook. */
  sheet?: string;
  /** In a file: the spreadsheet's own row number. */
  row?: number;
  /** In a file: the column's heading. */
  column?: string;
  /** In a file: the cell's column, where column A is 1. */
  columnNumber?: number;
  /** Why, for programs, such as `box-impossible`: docs/rules.md lists them. A fault with no code of its own has the problem's. */
  code!: string;
  detail!: string;
  /** What `detail` asks of the field, such as "must be an email address": for after a form's own label. */
  demand?: string;
}

export class ProblemDto {
  status!: number;
  title!: string;
  /** What went wrong, in words for the user. */
  detail!: string;
  /** What went wrong, for programs. */
  code!: string;
  /** Every fault that was found. */
  errors?: FaultDto[];
}

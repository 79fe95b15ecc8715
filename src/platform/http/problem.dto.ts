export class FaultDto {
  /** A JSON Pointer into the request's body, or to a query parameter. */
  pointer?: string;
  detail!: string;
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

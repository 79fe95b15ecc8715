import { STATUS_CODES } from 'node:http';
import type { FaultDto, ProblemDto } from './problem.dto';

/** Something wrong at one place in a request's body. */
export interface RequestFault {
  path: readonly (string | number)[];
  code?: string;
  detail: string;
  demand?: string;
}

/** An entry of `errors`. With no `code`, it is answered with the problem's. */
export type ProblemEntry = Omit<FaultDto, 'code'> & { code?: string };

/** An error that the caller is meant to read: it is answered as RFC 9457 describes. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly errors?: ProblemEntry[],
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
  }

  static unauthenticated(detail = 'Sign in, or open a link that is still valid.'): Problem {
    return new Problem(401, 'unauthenticated', detail, undefined, { 'www-authenticate': 'Bearer' });
  }

  static forbidden(detail: string): Problem {
    return new Problem(403, 'forbidden', detail);
  }

  static notFound(what: string): Problem {
    return new Problem(404, 'not-found', `There is no such ${what}.`);
  }

  static conflict(code: string, detail: string, faults?: RequestFault[]): Problem {
    return new Problem(409, code, detail, faults?.map(toEntry));
  }

  static tooLarge(detail: string): Problem {
    return new Problem(413, 'too-large', detail);
  }

  static invalid(faults: RequestFault[]): Problem {
    const more = faults.length > 1 ? ` (The first of ${faults.length} faults.)` : '';
    return new Problem(422, 'invalid', `${faults[0]?.detail}${more}`, faults.map(toEntry));
  }

  static invalidField(field: string, detail: string): Problem {
    return Problem.invalid([{ path: [field], detail }]);
  }

  static tooFast(detail: string, waitMs: number): Problem {
    const seconds = Math.ceil(waitMs / 1000);
    const headers = { 'retry-after': String(seconds) };
    return new Problem(429, 'too-fast', `${detail} Try again in ${seconds} s.`, undefined, headers);
  }

  toDto(): ProblemDto {
    const { status, code, message: detail } = this;
    const errors = this.errors?.map((entry) => ({ ...entry, code: entry.code ?? code }));
    return { status, title: STATUS_CODES[status] ?? 'Error', detail, code, errors };
  }
}

export function refuseIfAny(faults: RequestFault[]): void {
  if (faults.length > 0) throw Problem.invalid(faults);
}

export function found<Thing>(thing: Thing | null | undefined, what: string): Thing {
  if (thing === null || thing === undefined) throw Problem.notFound(what);
  return thing;
}

function toEntry({ path, code, detail, demand }: RequestFault): ProblemEntry {
  const steps = path.map((step) => String(step).replaceAll('~', '~0').replaceAll('/', '~1'));
  return { pointer: steps.map((step) => `/${step}`).join(''), code, detail, demand };
}

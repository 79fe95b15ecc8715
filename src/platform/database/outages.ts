import { QueryRunnerAlreadyReleasedError } from 'typeorm';

const DISK_FULL = '53100';
/** PostgreSQL's codes for a lost connection, a shutdown and too many clients; and the network's. */
const AWAY =
  /^(08...|57P0.|53300|ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
const AWAY_IN_WORDS =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* not queryable)/;

export class ClosingError extends Error {}

/** Tells a database that is away or full from a fault in the program. */
export function outageOf(error: unknown): 'away' | 'full' | null {
  if (error instanceof QueryRunnerAlreadyReleasedError || error instanceof ClosingError)
    return 'away';
  const { code = '', message = '' } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === DISK_FULL || code === 'ENOSPC') return 'full';
  return AWAY.test(code) || AWAY_IN_WORDS.test(message) ? 'away' : null;
}

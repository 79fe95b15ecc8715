import { noop } from 'es-toolkit';
import { Client, type ClientBase } from 'pg';
import type { EntityManager } from 'typeorm';
import { StartError } from '../../config/start-error';

const OLDEST_VERSION = 15;
const TIMEOUTS = { connectionTimeoutMillis: 10_000, query_timeout: 10_000 };

/** No privilege; no schema that the role may use; and a table that it cannot see. */
const NOT_THE_OWNER = ['42501', '3F000', '42P07'];

const NAME_THE_AUTHORITY =
  "Add &sslrootcert=FILE to DATABASE_URL, with its authority's certificate";
const CERTIFICATE_REMEDIES: Record<string, string> = {
  ERR_TLS_CERT_ALTNAME_INVALID: 'Connect by a host name that is on the certificate',
  CERT_HAS_EXPIRED: "Renew it if this machine's clock is right",
  CERT_NOT_YET_VALID: "Check this machine's clock",
};

/** `pg` checks the certificate in these modes too, but warns at length that one day it will not. */
export function withCheckedCertificate(url: string): string {
  if (/[?&]uselibpqcompat=true(&|$)/.test(url)) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/g, 'verify-full');
}

/** What the queries rely on, whatever the server's own defaults are. */
export async function prepareSession(client: ClientBase): Promise<void> {
  await client.query(`
    SET DateStyle = 'ISO, MDY';
    SET IntervalStyle = 'postgres';
    SET extra_float_digits = 1;
    SET standard_conforming_strings = on;
    -- Compiling a statement takes longer than running any of ours.
    SET jit = off;
    SET default_transaction_isolation = 'read committed'`);
}

export function unreachable({ code = '', message }: NodeJS.ErrnoException): StartError {
  const cause = (message || code).replace(/[\s:]+$/, '');
  if (!/CERT|SIGNATURE/.test(code)) {
    return new StartError(`The database at DATABASE_URL cannot be reached: ${cause}`);
  }
  const remedy = CERTIFICATE_REMEDIES[code] ?? NAME_THE_AUTHORITY;
  return new StartError(
    `The certificate of the database at DATABASE_URL is not trusted (${cause}). ${remedy}, or set sslmode=no-verify in DATABASE_URL to encrypt without checking who answers.`,
  );
}

/** Prepared statements and LISTEN need a server connection that stays one client's own. */
export async function refuseSharedSessions(url: string): Promise<void> {
  const clients: Client[] = [];
  async function connect(): Promise<Client> {
    const client = new Client({ connectionString: url, ...TIMEOUTS }).on('error', noop);
    await client.connect();
    clients.push(client);
    return client;
  }
  let isShared: boolean;
  try {
    isShared = await shareSessions(await connect(), await connect());
  } catch (error) {
    throw unreachable(error as Error);
  } finally {
    await Promise.allSettled(clients.map((client) => client.end()));
  }
  if (!isShared) return;
  throw new StartError(
    'DATABASE_URL leads to a connection pooler in transaction or statement mode. Connect to PostgreSQL directly, or set the pooler to session mode.',
  );
}

/** Such a pooler either lends the first's session to the second, or gives the first another. */
async function shareSessions(first: Client, second: Client): Promise<boolean> {
  const sessionOf = async (client: Client): Promise<unknown> =>
    (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
  const own = await sessionOf(first);
  for (let round = 0; round < 3; round++) {
    // Twice in a row, since two sessions that are lent in turn would fit two clients taking turns.
    const again = [await sessionOf(first), await sessionOf(first)];
    if (again.some((session) => session !== own) || (await sessionOf(second)) === own) return true;
  }
  return false;
}

/** For a database that is to be written to. One that is unfit can still be backed up. */
export async function refuseUnfitServer(db: EntityManager): Promise<void> {
  const [{ version, encoding, isReadOnly }] = await db.query<
    [{ version: number; encoding: string; isReadOnly: boolean }]
  >(
    `SELECT current_setting('server_version_num')::int / 10000 AS version,
            current_setting('server_encoding') AS encoding,
            current_setting('transaction_read_only')::boolean AS "isReadOnly"`,
  );
  const refusal = (cause: string): StartError =>
    new StartError(`The database at DATABASE_URL ${cause}`);
  if (version < OLDEST_VERSION) {
    throw refusal(`is PostgreSQL ${version}. It must be ${OLDEST_VERSION} or later.`);
  }
  if (encoding !== 'UTF8') {
    throw refusal(
      `has the encoding ${encoding}, which cannot hold every name. Make one with ENCODING 'UTF8' TEMPLATE template0. If this one has data, move it with backup and restore.`,
    );
  }
  if (isReadOnly) throw refusal('is read-only. Connect to one that can be written to.');
}

/** Puts a command's failure in plain words, where it is for want of rights. */
export function explainMissingRights(error: unknown): unknown {
  const { code = '', message } = Object(error) as NodeJS.ErrnoException;
  if (!NOT_THE_OWNER.includes(code)) return error;
  return new StartError(
    `The role in DATABASE_URL must own the database and its tables (${message}). Connect as their owner, or for a new database run ALTER DATABASE … OWNER TO that role.`,
  );
}

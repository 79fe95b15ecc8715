import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { run } from '../support/backups';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { onPostgres, useOwnPostgres } from '../support/own-postgres';
import { usePooler } from '../support/pooler';
import { refusal, useProcesses } from '../support/process';

const FIXTURE = join(__dirname, '../fixtures/first-schema.balut');
const start = useProcesses();

onPostgres('a PostgreSQL server that is set up otherwise', () => {
  const postgres = useOwnPostgres();
  const pooled = usePooler();

  async function sql(text) {
    const client = new Client(postgres.url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  }

  async function newDatabase(options = '', ...defaults) {
    const name = `balut_${randomUUID().slice(0, 8)}`;
    await sql(`CREATE DATABASE ${name} ${options}`);
    for (const setting of defaults) await sql(`ALTER DATABASE ${name} SET ${setting}`);
    return new URL(name, postgres.url).href;
  }

  async function expectToWork(DATABASE_URL) {
    const server = await start({ DATABASE_URL, ...ADMIN_SETTINGS });
    const admin = await signIn(server.url);
    const night = await (await foundClub(admin, ['陈美'])).played([[169]], { date: '2027-01-07' });
    expect(await admin.read(night.path)).toMatchObject({
      date: '2027-01-07',
      closedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    });
    expect(await night.standings()).toMatchObject([{ name: '陈美', score: 169 }]);
    expect((await server.stop()).output).not.toMatch(/warning/i);
  }

  async function expectRefusal(DATABASE_URL, cause, ...command) {
    const { code, output } = await refusal({ DATABASE_URL }, ...command);
    expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
  }

  it('works whatever its defaults for dates and transactions', async () => {
    const defaults = [
      "DateStyle = 'SQL, DMY'",
      "TimeZone = 'Asia/Kathmandu'",
      "default_transaction_isolation = 'serializable'",
    ];
    await expectToWork(await newDatabase('', ...defaults));
  });

  it('is refused where its encoding cannot hold every name', async () => {
    const url = await newDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    await expectRefusal(url, 'has the encoding LATIN1');
    await expectRefusal(url, 'has the encoding LATIN1', 'restore', FIXTURE);
  });

  it('is refused where it is read-only', async () => {
    await expectRefusal(await newDatabase('', 'default_transaction_read_only = on'), 'read-only');
  });

  it('is refused to a role that does not own it, and works for one that does', async () => {
    await sql('CREATE ROLE club LOGIN');
    const asClub = (url) => url.replace('postgres@', 'club@');
    const url = await newDatabase();
    await expectRefusal(asClub(url), 'must own the database');
    await run({ DATABASE_URL: url }, 'restore', FIXTURE);
    await expectRefusal(asClub(url), 'must own the database');
    await expectToWork(asClub(await newDatabase('OWNER club')));
  });

  it.each([
    { pool_mode: 'transaction' },
    { pool_mode: 'transaction', server_round_robin: 1, min_pool_size: 4 },
    { pool_mode: 'statement' },
  ])('is refused behind a pooler with %j', async (settings) => {
    await expectRefusal(await pooled(await newDatabase(), settings), 'session mode');
  });

  it('works behind a pooler in session mode', async () => {
    await expectToWork(await pooled(await newDatabase(), { pool_mode: 'session' }));
  });

  describe('with a private certificate', () => {
    let url;
    let certificate;

    beforeAll(async () => {
      const folder = (await sql('SHOW data_directory')).rows[0].data_directory;
      const key = join(folder, 'server.key');
      certificate = join(folder, 'server.crt');
      const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=club'.split(' ');
      const names = ['-addext', 'subjectAltName=DNS:localhost'];
      execFileSync('openssl', [...request, ...names, '-keyout', key, '-out', certificate], {
        stdio: 'ignore',
      });
      // PostgreSQL takes a key only if it is its own.
      const { uid, gid } = statSync(folder);
      chownSync(key, uid, gid);
      // From here on, the product gets in only over an encrypted connection.
      const rules = ['host postgres all all trust', 'hostssl all all all trust'];
      writeFileSync(join(folder, 'pg_hba.conf'), rules.join('\n'));
      await sql('ALTER SYSTEM SET ssl = on');
      await sql('SELECT pg_reload_conf()');
      while ((await sql('SHOW ssl')).rows[0].ssl !== 'on') await sleep(20);
    });

    beforeEach(async () => {
      url = await newDatabase();
    });

    const byName = () => url.replace('127.0.0.1', 'localhost');

    it.each(['prefer', 'require', 'verify-ca', 'verify-full'])(
      'is refused under sslmode=%s, with the cause and the ways out',
      async (mode) => {
        const line = /self.signed certificate.*sslrootcert=FILE.*sslmode=no-verify/;
        await expectRefusal(`${byName()}?sslmode=${mode}`, line);
      },
    );

    it('works once its authority is named', async () => {
      await expectToWork(`${byName()}?sslmode=require&sslrootcert=${certificate}`);
    });

    it('is refused under a host name that the certificate lacks', async () => {
      const line = /127\.0\.0\.1.*host name that is on.*sslmode=no-verify/;
      await expectRefusal(`${url}?sslmode=require&sslrootcert=${certificate}`, line);
    });

    it.each(['sslmode=no-verify', 'sslmode=require&uselibpqcompat=true'])(
      'works unchecked, but encrypted, under %s',
      (query) => expectToWork(`${url}?${query}`),
    );
  });
});

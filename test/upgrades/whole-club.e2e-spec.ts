import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { mapValues, pick } from 'es-toolkit';
import { tablesOf } from '../support/backups';
import { signIn } from '../support/client';
import { restored, unmigrated } from '../support/released';
import { serve } from '../support/server';
import { POSTGRES_URL, scratchPath } from '../support/storage';

// Release 0.1.0 wrote these files and gave these answers, to scripts/make-release-fixture.mjs.
const fixture = (name) => join(__dirname, '../fixtures/whole-club-0.1.0', name);
const BACKUP = fixture('backup.balut');
const text = readFileSync(fixture('answers.json'), 'utf8');
/** Every credential's end is put off by this, so that it has the time left that it had then. */
const AGE_MS = Date.now() - Date.parse(JSON.parse(text).madeAt);
const released = JSON.parse(text, (key, value) =>
  key === 'expiresAt' ? new Date(Date.parse(value) + AGE_MS).toISOString() : value,
);
const { password, tokens, play } = released;
const CLUB = '/clubs/quay';
// The one answer that depends on the day.
released.answers[CLUB].today = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
// The release left the members out of the table of clubs, where only a guest had been given one.
released.answers['/tournaments/35a7221d-35bc-4132-af6f-dd10e9c79504/standings'].clubs.push({
  ...{ rank: 2, club: released.answers[CLUB].name },
  ...{ players: 4, games: 4, score: 390, points: null, average: 97.5 },
});

function unpackDataFolder() {
  const DATA_DIR = scratchPath();
  mkdirSync(DATA_DIR);
  const input = brotliDecompressSync(readFileSync(fixture('data-folder.tar.br')));
  execFileSync('tar', ['-xmf', '-'], { input, cwd: DATA_DIR });
  return { DATA_DIR };
}

it('has a fixture with rows in every table of release 0.1.0', () => {
  const schema = join(__dirname, '../../migrations/1798761600000-first-schema.ts');
  const created = readFileSync(schema, 'utf8').match(/(?<=CREATE TABLE )\w+/g);
  const filled = Object.entries(tablesOf(BACKUP)).filter(([, rows]) => rows.length > 0);
  expect(filled.map(([table]) => table).sort()).toEqual(created.sort());
});

describe.each([
  ['backup', () => restored(BACKUP)],
  POSTGRES_URL ? ['database', () => unmigrated(BACKUP)] : ['data folder', unpackDataFolder],
])('a %s of release 0.1.0', (_, store) => {
  let server;
  const holderOf = (token) => server.anyone.as(tokens[token]);
  async function answersTo(questions) {
    const answers = {};
    for (const path of Object.keys(questions))
      answers[path] = await holderOf('secretary').read(path);
    return answers;
  }

  /** The tests change the club, so what it held on opening is read first. */
  const opened = { counts: {} };
  beforeAll(async () => {
    server = await serve(await store());
    await server.sql('UPDATE credentials SET expires_at = expires_at + $1', [`${AGE_MS} ms`]);
    for (const table of Object.keys(tablesOf(BACKUP))) {
      opened.counts[table] = (await server.sql(`SELECT FROM ${table}`)).length;
    }
    opened.answers = await answersTo(released.answers);
    opened.log = (await holderOf('secretary').read(`${CLUB}/log?limit=500`)).items;
  });
  afterAll(() => server?.stop());

  it('keeps every row', () => {
    const counts = mapValues(tablesOf(BACKUP), (rows) => rows.length);
    // The club's founder has become a secretary of it, and its view link has a copy to show.
    expect(opened.counts).toEqual({
      ...counts,
      memberships: counts.memberships + 1,
      credentials: counts.credentials + 1,
    });
  });

  it('gives the same Shield, Wall of Honour, records, throw-offs, standings and pads', () => {
    expect(opened.answers).toMatchObject(released.answers);
  });

  it('gives the same log, word for word', () => {
    const fields = Object.keys(released.log[0]);
    expect(opened.log.map((entry) => pick(entry, fields))).toEqual(released.log);
  });

  it('knows the names that players had before a rename or a merge', async () => {
    const { items } = await holderOf('secretary').read(`${CLUB}/players`);
    const named = items.filter(({ otherNames }) => otherNames.length > 0);
    expect(named).toMatchObject([
      { name: 'Anne', otherNames: ['Ann'] },
      { name: 'Robert', otherNames: ['Rob'] },
    ]);
  });

  it('keeps its sign-ins, passwords and roles', async () => {
    for (const who of ['admin', 'secretary', 'scorer', 'leaver']) {
      const { email } = await holderOf(who).read('/accounts/me');
      expect(email).toBe(`${who}@example.test`);
      await signIn(server.url, { email, password });
    }
    await holderOf('admin').get('/accounts').expect(200);
    await holderOf('scorer').get(CLUB).expect(200);
    await holderOf('scorer').get(`${CLUB}/log`).expect(403);
    await holderOf('leaver').get(CLUB).expect(404);
  });

  it('keeps its view link and its calendar, and revives no revoked link', async () => {
    const { url } = await holderOf('admin').read(`${CLUB}/view-link`);
    await server.anyone.as(url.split('#')[1]).get(`${CLUB}/wall`).expect(200);
    await holderOf('view').get(`${CLUB}/wall`).expect(200);
    await holderOf('revokedView').get(`${CLUB}/wall`).expect(401);
    const feed = await server.anyone.get(`/calendars/${tokens.calendar}.ics`).expect(200);
    expect(feed.text).toContain('SUMMARY:March night');
  });

  it('takes its invitation and its reset link, once each', async () => {
    const newcomer = { token: tokens.invitation, name: 'Nia', email: 'nia@example.test', password };
    const nia = server.anyone.as((await server.anyone.make('/invitations/accept', newcomer)).token);
    expect(await nia.read(CLUB)).toMatchObject({ role: 'scorer' });
    await server.anyone.post('/invitations/accept', newcomer).expect(401);

    const reset = { token: tokens.reset, password: 'a new pot of dice' };
    await server.anyone.make('/password-resets', reset);
    await server.anyone.post('/password-resets', reset).expect(401);
    const mei = await signIn(server.url, {
      email: 'member@example.test',
      password: reset.password,
    });
    expect(await mei.read(`${CLUB}/players/me`)).toMatchObject({ name: 'Mei' });
  });

  it("finishes its live pad by the table's link, and undoes its imports, as the release does", async () => {
    const [phone, secretary] = [holderOf('table'), holderOf('secretary')];
    const retry = play.playedTurns.at(-1);
    await phone.put(retry.path, retry.body).expect(200);
    for (const path of play.undoneTurns) await phone.put(path, play.turns[0].body).expect(409);
    for (const { path, body } of play.turns) await phone.put(path, body).expect(201);
    await secretary.make(`${play.tournament}/close`);
    for (const path of released.imports) await secretary.delete(path).expect(200);
    expect(await answersTo(released.laterAnswers)).toMatchObject(released.laterAnswers);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkBackup, restoreBackup } from '../../src/platform/backups/restore-backup';
import { createLog } from '../../src/platform/config/log';
import { Settings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { SCHEMA } from '../../src/schema';
import { run } from '../support/backups';
import { signIn } from '../support/client';
import { useProcesses } from '../support/process';
import { newStorage, POSTGRES_URL, scratchPath } from '../support/storage';

// Release 0.1.0 wrote the backup, and gave the answers. Its first club has one of everything. In its
// second, a pad came while its night's import was being undone, after which 0.1.0 could not start.
const BACKUP = join(__dirname, '../fixtures/release-0.1.0.balut');
const released = JSON.parse(
  readFileSync(join(__dirname, '../fixtures/release-0.1.0.json'), 'utf8'),
);
const start = useProcesses();

async function restored() {
  const storage = await newStorage();
  expect(await run(storage, 'restore', BACKUP)).toMatchObject({ code: 0 });
  return storage;
}

/** Just as that release left it, so that it is the start that migrates. */
async function leftInPlace() {
  const storage = POSTGRES_URL ? await newStorage() : { DATA_DIR: scratchPath() };
  const header = await checkBackup(BACKUP);
  const migrations = SCHEMA.migrations.filter(({ name }) => header.migrations.includes(name));
  const settings = new Settings(storage);
  const database = await Database.connect(settings, { migrations }, createLog('silent'));
  await restoreBackup(database, BACKUP, header, []);
  await database.close();
  return storage;
}

it.each([
  ['backup', restored],
  ['database', leftInPlace],
])('opens a %s of release 0.1.0 whole, and its night goes on', async (_, store) => {
  const server = await start(await store());
  const secretary = await signIn(server.url, released.secretary);
  const answers = {};
  for (const path of Object.keys(released.answers)) answers[path] = await secretary.read(path);
  // The one change: the club's founder has become a secretary of it.
  const MEMBERS = '/clubs/harbour/members';
  const items = [
    ...released.answers[MEMBERS].items,
    { email: released.admin.email, role: 'secretary' },
  ];
  expect(answers).toMatchObject({ ...released.answers, [MEMBERS]: { items } });
  const log = await secretary.read('/clubs/harbour/log?limit=500');
  expect(log.items).toHaveLength(released.logLength);
  await secretary.as(released.viewToken).get('/clubs/harbour/honours').expect(200);

  const admin = await signIn(server.url, released.admin);
  const [stranded] = (await admin.read('/clubs/peak/tournaments')).items;
  const { cards } = await admin.read(`/tournaments/${stranded.id}/games/2/tables/1/pad`);
  expect(cards.map(({ score }) => score)).toEqual([70, 71]);

  const { nextTurn, undoneTurn } = released;
  await secretary.put(undoneTurn, nextTurn.body).expect(409);
  await secretary.put(nextTurn.path, nextTurn.body).expect(201);
  expect(await server.stop()).toEqual({ code: 0, output: expect.not.stringContaining('failed') });
});

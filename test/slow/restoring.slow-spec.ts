import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createLog } from '../../src/platform/config/log';
import { Settings } from '../../src/platform/config/settings';
import { openDatabase } from '../../src/platform/open-database';
import { SCHEMA } from '../../src/schema';
import { keptBackups, rowsOf, run, saved } from '../support/backups';
import { signIn } from '../support/client';
import { columns } from '../support/club';
import { useServers } from '../support/server';
import { newStorage } from '../support/storage';

const FIXTURE = join(__dirname, '../fixtures/first-schema.balut');
const start = useServers();

it('refuses a damaged or newer file, opens a backup of the first schema, and then no other', async () => {
  const storage = await newStorage();
  const bytes = readFileSync(FIXTURE);
  const edited = (from, to) => gzipSync(String(gunzipSync(bytes)).replace(from, to));
  const refusals = [
    [bytes.subarray(0, -20), 'is damaged'],
    [bytes.with(900, bytes[900] ^ 1), 'is damaged'],
    [edited('"migrations":[', '"migrations":["Future9999999999999",'), 'newer release'],
    [edited(/table seasons\n.*\n/, ''), 'nothing was changed'],
  ];
  for (const [file, words] of refusals) {
    const output = expect.stringContaining(words);
    expect(await run(storage, 'restore', saved(file))).toEqual({ code: 1, output });
  }
  expect(await run(storage, 'restore', FIXTURE)).toMatchObject({ code: 0 });
  expect((await run(storage, 'restore', FIXTURE)).output).toContain('The database has data');

  const admin = await signIn((await start(storage)).url);
  const [season] = (await admin.read('/clubs/harbour/seasons')).items;
  const { standings } = await admin.read(`/seasons/${season.id}/standings`);
  expect(columns(standings, 'name', 'value')).toEqual([
    ['Mei', 221],
    ['Søren', 191],
  ]);
  const [live] = (await admin.read('/clubs/harbour/tournaments?from=2026-03-05')).items;
  const { cards } = await admin.read(`/tournaments/${live.id}/games/1/tables/1/pad`);
  expect(cards[0].boxes.fours).toEqual([8]);
});

describe('a database', () => {
  it('is backed up before a migration, and is then refused by the older release', async () => {
    class Later9999999999999 {
      up = (runner) => runner.query('ALTER TABLE clubs ADD motto text');
    }
    const storage = await newStorage();
    await run(storage, 'restore', FIXTURE);
    const later = { ...SCHEMA, migrations: [...SCHEMA.migrations, Later9999999999999] };
    await (await openDatabase(new Settings(storage), later, createLog('silent'))).close();

    const before = keptBackups(storage).at(-1);
    expect(before).toMatch(/before-Later9999999999999\.balut$/);
    expect(rowsOf(before).join()).toContain('"slug":"harbour"');
    expect(rowsOf(before).join()).not.toContain('motto');
    expect(await run(storage)).toEqual({
      code: 1,
      output: expect.stringContaining('newer release'),
    });
  });
});

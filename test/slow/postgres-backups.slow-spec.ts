import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createLog } from '../../src/platform/config/log';
import { Settings } from '../../src/platform/config/settings';
import { openDatabase } from '../../src/platform/open-database';
import { SCHEMA } from '../../src/schema';
import { keptBackups, run, scoresIn, untilKept } from '../support/backups';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { onPostgres } from '../support/own-postgres';
import { useProcesses } from '../support/process';
import { embeddedStorage, newStorage } from '../support/storage';

const start = useProcesses();

onPostgres('the backups that are kept of a PostgreSQL database', () => {
  it('are whole and numbered in turn, where two instances share the folder', async () => {
    const storage = await newStorage();
    const settings = { ...storage, ...ADMIN_SETTINGS };
    const servers = await Promise.all([start(settings), start(settings)]);
    const club = await foundClub(await signIn(servers[0].url), 1);
    for (const score of [101, 102, 103]) await club.played([[score]]);

    const ends = await Promise.all(servers.map((server) => server.stop()));
    for (const { output } of ends) expect(output).not.toContain('failed');
    const kept = keptBackups(storage).slice(-5);
    const numbers = kept.map((path) => parseInt(basename(path)));
    expect(numbers).toEqual([0, 1, 2, 3, 4].map((step) => numbers[0] + step));
    for (const path of kept.slice(-2)) expect(scoresIn(path)).toEqual([101, 102, 103]);
    expect(await run(await newStorage(), 'restore', kept.at(-1))).toMatchObject({ code: 0 });

    // Their folder is not taken for an embedded database's.
    const { output } = await run({ DATA_DIR: storage.DATA_DIR }, 'reset-password', 'a@b.test');
    expect(output).toContain('There is no database in');
    expect(readdirSync(storage.DATA_DIR)).toEqual(['backups']);
  });

  it('leave alone those of other databases that share the folder', async () => {
    const { DATA_DIR } = embeddedStorage();
    const kept = () => keptBackups({ DATA_DIR });
    for (const { DATABASE_URL } of [await newStorage(), await newStorage()]) {
      const others = kept();
      // Each stop keeps one, and only the newest five of a day stay.
      for (let stops = 0; stops < 5; stops++)
        await (await start({ DATA_DIR, DATABASE_URL })).stop();
      expect(kept().slice(0, -5)).toEqual(others);
    }
  });

  it('need no folder for an upgrade or a night, say that they fail, and resume', async () => {
    const storage = await newStorage();
    writeFileSync(storage.DATA_DIR, 'A file is in the way, which not even root can write into.');
    const earlier = { ...SCHEMA, migrations: SCHEMA.migrations.slice(0, 1) };
    await (await openDatabase(new Settings(storage), earlier, createLog('silent'))).close();

    const server = await start({ ...storage, ...ADMIN_SETTINGS, LOG_LEVEL: 'warn' });
    await server.printed(/No backup is kept before this upgrade/);
    await server.printed(/The automatic backup failed.*DATA_DIR/);
    const admin = await signIn(server.url);
    const club = await foundClub(admin, 1);
    const keptDays = async () => (await admin.read(`${club.path}/backups`)).keptDays;
    expect(await keptDays()).toBeNull();

    rmSync(storage.DATA_DIR);
    await club.played([[101]]);
    await untilKept(storage, [101]);
    while ((await keptDays()) === null);
    expect(await keptDays()).toBe(7);
  });
});

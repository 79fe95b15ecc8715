import { readdirSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keptBackups, run } from './support/backups';
import { ADMIN_SETTINGS, signIn } from './support/client';
import { foundClub } from './support/club';
import { refusal, useProcesses } from './support/process';
import { embeddedStorage, scratchPath } from './support/storage';

const start = useProcesses();

async function playNight() {
  const server = await start({ ...embeddedStorage(), ...ADMIN_SETTINGS });
  const night = await (await foundClub(await signIn(server.url), 1)).played([[169]]);
  async function expectWhole(DATA_DIR) {
    await start({ ...server.settings, DATA_DIR });
    expect(await night.standings()).toMatchObject([{ score: 169 }]);
  }
  return { server, folder: server.settings.DATA_DIR, expectWhole };
}

it('opens a folder that was renamed after a crash', async () => {
  const { server, folder, expectWhole } = await playNight();
  await server.stop('SIGKILL');
  const renamed = scratchPath(' ø 陈');
  renameSync(folder, renamed);
  await expectWhole(renamed);
});

it('opens after a power cut that left zeros in the file "active"', async () => {
  const { server, folder, expectWhole } = await playNight();
  await server.stop('SIGKILL');
  const mark = join(folder, 'active');
  writeFileSync(mark, Buffer.alloc(statSync(mark).size));
  await expectWhole(folder);
});

it('opens a copy that lacks the empty folders', async () => {
  const { server, folder, expectWhole } = await playNight();
  await server.stop();
  const deepestFirst = readdirSync(folder, { recursive: true }).sort().reverse();
  for (const path of deepestFirst.map((name) => join(folder, name))) {
    if (statSync(path).isDirectory() && readdirSync(path).length === 0) rmdirSync(path);
  }
  await expectWhole(folder);
});

it('sends the owner of a damaged database to its backups, which restore', async () => {
  const { server, folder, expectWhole } = await playNight();
  await server.stop();
  rmSync(join(folder, 'database/global/pg_control'));
  const { code, output } = await refusal({ DATA_DIR: folder });
  const advice = expect.stringContaining(`restore the newest backup in ${join(folder, 'backups')}`);
  expect([code, output.trim().split('\n')]).toEqual([1, [advice]]);

  const DATA_DIR = scratchPath();
  await run({ DATA_DIR }, 'restore', keptBackups({ DATA_DIR: folder }).at(-1));
  await expectWhole(DATA_DIR);
});

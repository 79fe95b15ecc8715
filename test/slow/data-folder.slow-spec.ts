import {
  cpSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { keptBackups, preloading, run } from '../support/backups';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { refusal, useProcesses } from '../support/process';
import { embeddedStorage, scratchPath } from '../support/storage';

const start = useProcesses();

async function playNight(env = {}, nodeArgs = []) {
  const server = await start({ ...embeddedStorage(), ...ADMIN_SETTINGS, ...env }, [], nodeArgs);
  const night = await (await foundClub(await signIn(server.url), 1)).played([[169]]);
  async function expectWhole(DATA_DIR, changes = {}) {
    await start({ ...server.settings, DATA_DIR, ...changes }, [], nodeArgs);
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

describe('on a USB stick', () => {
  const STICK = preloading('usb-stick.js');

  it.each([
    ['no time of birth', 'none', 'none'],
    ['times that were rounded, and read in another zone', '0', String(5.75 * 3600 - 1)],
    ['times of birth only on the first computer', '0', 'none'],
  ])('opens after a crash, with %s', async (_, before, after) => {
    const { server, folder, expectWhole } = await playNight({ STICK_BIRTH: before }, STICK);
    await server.stop('SIGKILL');
    await expectWhole(folder, { STICK_BIRTH: after });
  });

  it.each([
    ['from a disk to a stick', [], STICK],
    ['from a stick to a disk', STICK, []],
    ['from a stick to another, a minute later', STICK, STICK],
  ])('still refuses a running folder that was copied %s', async (_, from, to) => {
    const original = await start(embeddedStorage(), [], from);
    const DATA_DIR = scratchPath();
    cpSync(original.settings.DATA_DIR, DATA_DIR, { recursive: true });
    await expect(start({ DATA_DIR, STICK_BIRTH: '60' }, [], to)).rejects.toThrow(
      'a copy of one that was in use',
    );
  });
});

it.each([
  ['zeros', (size) => Buffer.alloc(size)],
  ["a deleted file's bytes", (size) => Buffer.alloc(size, 'stale 1 ')],
])('opens after a power cut that left %s in the file "active"', async (_, contents) => {
  const { server, folder, expectWhole } = await playNight();
  await server.stop('SIGKILL');
  const mark = join(folder, 'active');
  writeFileSync(mark, contents(statSync(mark).size));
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

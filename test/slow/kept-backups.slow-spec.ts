import { cpSync, existsSync, mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { keptBackups, preloading, run, scoresIn, untilBackedUp } from '../support/backups';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { useProcesses } from '../support/process';
import { embeddedStorage, scratchPath } from '../support/storage';

const start = useProcesses();
const namesIn = (storage) => keptBackups(storage).map((path) => basename(path));

async function runOn(day, storage) {
  const settings = { ...storage, CLOCK: `${day}T12:00` };
  await (await start(settings, [], preloading('wrong-clock.js'))).stop();
}

it('keeps the last of each of seven days and the newest five, whatever the clock says', async () => {
  const storage = embeddedStorage();
  const folder = join(storage.DATA_DIR, 'backups');
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  const released = [1, 2, 3, 4, 5, 6, 7].map((day) => `daily-2026-01-0${day}.balut`);
  const others = ['before-Upgrade.balut', 'my own copy.balut'];
  for (const name of [...others, ...released, 'cut-short.balut.part']) {
    writeFileSync(join(folder, name), '');
  }

  for (const day of ['2046-05-01', '2001-01-01', '2026-01-08']) await runOn(day, storage);
  const numbered = [
    '000002-2046-05-01.balut',
    '000003-2001-01-01.balut',
    '000004-2001-01-01.balut',
    '000005-2026-01-08.balut',
    '000006-2026-01-08.balut',
  ];
  expect(namesIn(storage).sort()).toEqual([...numbered, ...others, ...released.slice(3)].sort());
  expect(namesIn(storage).slice(-5)).toEqual(numbered);
  expect(existsSync(join(folder, 'cut-short.balut.part'))).toBe(false);
});

it("sorts the newest last by its file's time, after a spell with a fast clock", async () => {
  const storage = embeddedStorage();
  const future = new Date('2046-05-01');
  utimesSync(keptBackups(storage).sort().at(-1), future, future);
  await (await start(storage)).stop();
  expect(namesIn(storage)).toEqual(namesIn(storage).sort());
});

it('starts, serves and stops though no backup can be written', async () => {
  const storage = embeddedStorage();
  rmSync(join(storage.DATA_DIR, 'backups'), { recursive: true });
  writeFileSync(join(storage.DATA_DIR, 'backups'), '');
  const server = await start(storage);
  expect(await server.stop()).toEqual({
    code: 0,
    output: expect.stringContaining('The automatic backup failed'),
  });
});

it('refuses a copy of the running folder, which carries a whole backup, and opens a stopped one', async () => {
  const storage = embeddedStorage();
  const server = await start({ ...storage, ...ADMIN_SETTINGS });
  const club = await foundClub(await signIn(server.url), 2);
  const night = await untilBackedUp(storage, () => club.played([[120], [99]]));
  const copyOf = ({ DATA_DIR: original }) => {
    const DATA_DIR = scratchPath();
    cpSync(original, DATA_DIR, { recursive: true, preserveTimestamps: true });
    return { DATA_DIR };
  };
  const early = copyOf(storage);
  expect(await run(early)).toEqual({
    code: 1,
    output: expect.stringContaining('a copy of one that was in use'),
  });
  expect(scoresIn(keptBackups(early).at(-1))).toEqual([99, 120]);

  await server.stop();
  const reopened = await start({ ...server.settings, ...copyOf(storage) });
  expect((await night.standings())[0].score).toBe(120);

  // The way out that the refusal gives, for a folder that was copied after a crash.
  await reopened.stop('SIGKILL');
  const crashed = copyOf(reopened.settings);
  rmSync((await run(crashed)).output.match(/delete the file (\S+)/)[1]);
  await start({ ...reopened.settings, ...crashed });
  expect((await night.standings())[0].score).toBe(120);
});

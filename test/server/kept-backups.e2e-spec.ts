import { statSync } from 'node:fs';
import { join } from 'node:path';
import { keptBackups, scoresIn, untilKept } from '../support/backups';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub, totals } from '../support/club';
import { useProcesses } from '../support/process';
import { newStorage } from '../support/storage';

const start = useProcesses();

it('keeps a backup after a closed night, and another at a clean stop', async () => {
  const storage = await newStorage();
  const server = await start({ ...storage, ...ADMIN_SETTINGS });
  const admin = await signIn(server.url);
  const club = await foundClub(admin, 2);
  await club.played([[120], [99]]);
  await untilKept(storage, [99, 120]);

  await admin.put((await club.tournament()).pad(), totals(club.ids, [80])).expect(201);
  await server.stop();
  expect(scoresIn(keptBackups(storage).at(-1))).toEqual([80, 99, 120]);
});

it('keeps them in private folders', () => {
  const DATA_DIR = join(process.env.TEST_FOLDER, 'template');
  const folders = ['', 'database', 'backups'].map((name) => join(DATA_DIR, name));
  const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
  const paths = [...folders, keptBackups({ DATA_DIR }).at(-1)];
  expect(paths.map(modeOf)).toEqual(['700', '700', '700', '600']);
});

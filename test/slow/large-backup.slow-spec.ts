import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { run, saved, tablesOf } from '../support/backups';
import { download } from '../support/paper';
import { useServer } from '../support/server';
import { embeddedStorage } from '../support/storage';

const storage = { ...embeddedStorage(), DATABASE_URL: '' };
const server = useServer(storage);

it('backs up a large embedded database at one moment, while writes and checkpoints go on', async () => {
  const club = await server.club();
  const games = range(1, 21);
  const lines = ['2026-01-08', '2026-02-05', '2026-03-05'].flatMap((date) =>
    range(1000).map((at) => `${date},Player ${at},${games.map(() => 100)}`),
  );
  const file = [`Date,Player,${games.map((game) => `Game ${game}`)}`, ...lines].join('\n');
  await server.admin.make(`${club.path}/imports/results?ruleSet=stc`, file);

  const other = await server.club();
  let backup;
  const downloading = download(server.admin.get('/backup')).then(({ body }) => (backup = body));
  const isCopying = () => existsSync(join(storage.DATA_DIR, 'copy-for-backup'));
  while (!isCopying() && !backup) await sleep(1);
  await server.sql('CHECKPOINT');
  let servedMeanwhile = 0;
  while (!backup) {
    await server.admin.make(`${other.path}/players`, { name: `Late ${servedMeanwhile++}` });
    await sleep(50);
  }
  await downloading;
  expect(servedMeanwhile).toBeGreaterThan(3);
  expect(isCopying()).toBe(false);

  const { cards, clubs, players, log_entries: log } = tablesOf(saved(backup));
  expect(cards).toHaveLength(60_000);
  const { id, version } = clubs.find(({ slug }) => slug === other.slug);
  const own = (rows) => rows.filter((row) => row.club_id === id);
  expect(own(log)).toHaveLength(version);
  expect(own(players)).toHaveLength(own(log).filter((row) => /^player/.test(row.action)).length);
  expect(await run(embeddedStorage(), 'restore', saved(backup))).toMatchObject({ code: 0 });
}, 240_000);

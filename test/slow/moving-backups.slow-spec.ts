import { statSync } from 'node:fs';
import { rowsOf, run, saved, tablesOf } from '../support/backups';
import { signIn } from '../support/client';
import { giveCrest } from '../support/crests';
import { fullClub } from '../support/full-club';
import { download } from '../support/paper';
import { useServer, useServers } from '../support/server';
import { embeddedStorage, newStorage, scratchPath } from '../support/storage';

const server = useServer();
const start = useServers();

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

it('moves every row from a running server to the embedded database, and back', async () => {
  const club = await fullClub(server.admin, await server.club(['Søren "🎲"', 'สมชาย \\']));
  await giveCrest(server.admin, club);
  const cash = `${club.night.path}/cash`;
  const signUps = `${club.night.path}/sign-ups`;
  const players = [{ playerId: club.ids[1], amount: 5_000_000_000 }];
  await server.admin.put(`${cash}/handed-over`, { players }).expect(204);
  await server.admin.put(`${cash}/count`, { counted: 19_000, float: 500 }).expect(204);
  const files = [saved((await download(server.admin.get('/backup'))).body)];
  const stops = [embeddedStorage(), await newStorage()];
  for (const storage of stops) {
    expect(await run(storage, 'restore', files.at(-1))).toMatchObject({ code: 0 });
    files.push(scratchPath('.balut'));
    expect(await run(storage, 'backup', files.at(-1))).toMatchObject({ code: 0 });
    expect(rowsOf(files.at(-1))).toEqual(rowsOf(files[0]));
    expect(modeOf(files.at(-1))).toBe('600');
  }

  const admin = await signIn((await start(stops[1])).url);
  expect(await admin.read(club.night.pad())).toEqual(await server.admin.read(club.night.pad()));
  const crestAt = (caller) => caller.read(`${club.path}/crest.png`);
  expect(await crestAt(admin)).toEqual(await crestAt(server.admin));
  for (const path of [cash, `${club.path}/cash-terms`, signUps])
    expect(await admin.read(path)).toEqual(await server.admin.read(path));
  expect((await admin.read(cash)).sheet).toMatchObject({
    totals: { takings: 20_000 },
    owed: { handedOver: 5_000_000_000 },
    tin: { count: { counted: 19_000, float: 500 } },
  });
  expect(tablesOf(files.at(-1)).sign_ups).toHaveLength(2);
  const linkOf = async (caller) => (await caller.make(`${club.night.path}/sign-up-link`)).token;
  expect(await linkOf(admin)).toBe(await linkOf(server.admin));
  const turn = { playerId: club.ids[1], row: 'fives', score: 10 };
  await admin.put(`${club.night.pad()}/turns/second`, turn).expect(201);
});

it('tells a secretary when a backup was last downloaded, and how many closed nights it lacks', async () => {
  const club = await server.club(1);
  const secretary = await club.join('secretary');
  const state = () => secretary.read(`${club.path}/backups`);
  const night = await club.played([[100]]);
  await club.played([[110]]);
  await server.admin.send('head', '/backup');
  expect(await state()).toEqual({ downloadedAt: null, nightsClosedSince: 2, keptDays: 7 });

  await download(server.admin.get('/backup'));
  expect(await state()).toMatchObject({ downloadedAt: expect.any(String), nightsClosedSince: 0 });
  await secretary.make(`${night.path}/reopen`);
  await secretary.make(`${night.path}/close`);
  expect((await state()).nightsClosedSince).toBe(1);
});

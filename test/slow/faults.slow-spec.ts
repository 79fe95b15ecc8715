import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { SEEDED } from '../support/arbitraries';
import { busyNight } from '../support/busy-night';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub, totals } from '../support/club';
import { onPostgres, untilHealthy, useOwnPostgres } from '../support/own-postgres';
import { useProcesses } from '../support/process';
import { embeddedStorage, newStorage } from '../support/storage';

const KILLS = Number(process.env.KILLS ?? 10);
const start = useProcesses();
const moments = (numRuns) => fc.sample(fc.noBias(fc.nat(400)), { ...SEEDED, numRuns });

async function openClub(storage, nodeArgs = []) {
  const server = await start({ ...storage, ...ADMIN_SETTINGS }, [], nodeArgs);
  const admin = await signIn(server.url);
  return { server, admin, club: await foundClub(admin, 8) };
}

/** Sets the night going, and gives its outcome `moment` ms after the first acknowledged write. */
async function underWay(night, moment) {
  const stopped = night.play();
  while (night.acknowledged.length === 0) await sleep(5);
  await sleep(moment);
  return { stopped };
}

it(
  `keeps every acknowledged write, whole, through ${KILLS} kills`,
  async () => {
    const { admin, club, ...first } = await openClub(await newStorage());
    let { server } = first;
    const nights = [];
    for (const moment of moments(KILLS)) {
      const night = await busyNight(admin, club);
      nights.push(night);
      const { stopped } = await underWay(night, moment);
      await server.stop('SIGKILL');
      expect(await stopped).toContain(0);
      server = await start(server.settings);
    }
    for (const night of nights) await night.expectWhole();
  },
  KILLS * 30_000,
);

it('finishes a request that is in flight at SIGTERM', async () => {
  const { server, admin, club } = await openClub(await newStorage());
  const night = await club.tournament();
  const headers = { authorization: `Bearer ${admin.token}`, expect: '100-continue' };
  const sending = request(`${server.url}/api/v1${night.pad()}`, { method: 'PUT', headers });
  await once(sending, 'continue');
  const stopping = server.stop('SIGTERM');
  const isServing = () =>
    fetch(`${server.url}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (await isServing()) await sleep(20);

  sending.end(JSON.stringify(totals(club.ids, [90])));
  const [response] = await once(sending, 'response');
  expect(response.resume().statusCode).toBe(201);
  expect((await stopping).code).toBe(0);
  await start(server.settings);
  expect((await admin.read(night.pad())).cards[0].score).toBe(90);
});

it('stops in plain words when the embedded disk is full, and has lost nothing', async () => {
  const filler = ['--require', join(__dirname, '../support/fill-disk.js')];
  const { server, admin, club } = await openClub(embeddedStorage(), filler);
  const night = await busyNight(admin, club);
  const { stopped } = await underWay(night, 100);
  const { code, output } = await server.stop('SIGUSR2');
  expect(code).toBe(1);
  expect(output).toContain('The disk that holds DATA_DIR is full');
  await stopped;
  await start(server.settings);
  await night.expectWhole();
});

onPostgres('when PostgreSQL crashes', () => {
  const postgres = useOwnPostgres();

  it('says that it is away, comes back by itself, and has lost nothing', async () => {
    const { server, admin, club } = await openClub({ DATABASE_URL: postgres.url });
    for (const moment of moments(3)) {
      const night = await busyNight(admin, club);
      const { stopped } = await underWay(night, moment);
      await postgres.crash();
      const refusals = (await stopped).filter((status) => status !== 201);
      expect(new Set(refusals)).toEqual(new Set([503]));
      await untilHealthy(server.url);
      await night.expectWhole();
    }
  });
});

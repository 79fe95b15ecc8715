import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { SEEDED } from '../support/arbitraries';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { fillPath, fullClub, routesOf } from '../support/full-club';
import { hostileRequests } from '../support/hostile-requests';
import { csv, importingClub, workbook } from '../support/importing';
import { launchServer } from '../support/process';
import { newStorage } from '../support/storage';

const TRIES = Number(process.env.TRIES ?? 25);
// The cap on time for each request is there to catch a hang, not to measure speed.
const HANG_MS = 30_000;

let server;
let admin;
beforeAll(async () => {
  const settings = { ...(await newStorage()), ...ADMIN_SETTINGS };
  server = await launchServer(settings, [], ['--max-old-space-size=256']);
  admin = await signIn(server.url);
});
afterAll(() => server.stop('SIGKILL'));

const clubToImportInto = () => importingClub({ admin, club: (size) => foundClub(admin, size) });

it(
  'never fails on wrong types, huge numbers, NUL or odd Unicode, at any route',
  async () => {
    const { routes, schemas } = await routesOf(server.url);
    const failures = [];
    const reached = new Set();
    for (const route of routes.filter(({ path }) => !path.endsWith('/events'))) {
      const { sender, parameters } = await setUpClub(route);
      const requests = hostileRequests(route, schemas, parameters);
      for (const { named, query, body } of fc.sample(requests, { ...SEEDED, numRuns: TRIES })) {
        const path = `${fillPath(route.path, named)}?${query}`;
        const { status, ok } = await sender.send(route.method, path, body).timeout(HANG_MS);
        if (status >= 500) failures.push(`${route.method} ${path} ${body}`.slice(0, 400));
        if (ok) reached.add(route.name);
      }
    }
    expect(failures).toEqual([]);
    // Requests that were all refused at once would prove little.
    expect(reached.size).toBeGreaterThan(0.75 * routes.length);
  },
  // Each of some 250 routes gets a club of its own. A hang is caught request by request.
  TRIES * 40_000,
);

/** A route that can end its caller's own sign-in gets a caller of its own. */
async function setUpClub({ path }) {
  const club = await fullClub(admin, await foundClub(admin, 2));
  await admin.make(`${club.path}/view-link`);
  await club.night.link(1);
  const isOwn = /^\/(sessions|accounts\/me)/.test(path);
  const member = isOwn || path.includes('{accountId}') ? await club.join('member') : null;
  const parameters = { ...club.parameters, accountId: member?.id, sessionId: randomUUID() };
  if (path.includes('/teams')) parameters.changeId = await makeTeam(club);
  // A night with a pad in play is never rescored.
  if (path.endsWith('/rescore')) parameters.tournamentId = (await club.played([[90], [80]])).id;
  return { sender: isOwn ? member : admin, parameters };
}

/** Gives the id by which the change is undone. */
async function makeTeam({ night, ids }) {
  const moves = ids.map((playerId) => ({ playerId, team: 'some-plain-words' }));
  return (await admin.make(`${night.path}/teams/moves`, { moves })).changeId;
}

it('never fails on a mangled file', async () => {
  const club = await clubToImportInto();
  const rows = [
    ['Date', 'Player', 'Game 1', 'Game 2'],
    ['2026-04-02', 'Søren', 90, 101],
    ['2026-05-07', '"Lee, Ann"', 88, 95],
  ];
  const files = [Buffer.from(csv(...rows)), await workbook({ Results: rows })];
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.uint8Array({ maxLength: 4 })), {
    minLength: 1,
    maxLength: 3,
  });
  const mangled = fc.tuple(fc.constantFrom(...files), splices).map(([file, changes]) => {
    const bytes = [...file];
    for (const [at, length, others] of changes) bytes.splice(at % bytes.length, length, ...others);
    return bytes;
  });
  const neverFails = fc.asyncProperty(mangled, fc.boolean(), async (file, isRoster) => {
    const sending = isRoster ? club.roster(file) : club.results(file);
    expect((await sending.timeout(HANG_MS)).status).toBeLessThan(500);
  });
  await fc.assert(neverFails, { ...SEEDED, numRuns: 2 * TRIES, endOnFailure: true });
});

it('refuses what is past a limit, under a cap on memory, and serves on', async () => {
  const club = await clubToImportInto();
  const night = await club.tournament();
  const plan = { name: 'Night', ruleSet: 'stc', games: 1 };
  const players = `${club.path}/players`;
  const bomb = zipSync({ 'xl/workbook.xml': new Uint8Array(210 * 1024 * 1024) }, { level: 1 });
  const entries = Array.from({ length: 1001 }, () => ({ playerId: randomUUID() }));
  const rrule = 'FREQ=DAILY';
  const ages = await club.season(undefined, { startsOn: '2030-01-01', endsOn: '2034-12-31' });
  const excesses = [
    [/nest/, admin.post(players, `{"name":${'['.repeat(400_000)}${']'.repeat(400_000)}}`)],
    [/20,?000/, admin.post(players, { name: Array(300_000).fill(0) })],
    [/100/, admin.post(players, { name: 'n'.repeat(101) })],
    [/50/, admin.post(`${club.path}/tournaments`, { ...plan, date: '2026-01-01', games: 51 })],
    [/1,?000/, admin.post(`${night.path}/entries`, { entries })],
    [/1,?000/, admin.post(`${ages.path}/schedule`, { ...plan, rrule })],
    [/200,000/, club.roster(`Name\n${'A\n'.repeat(5_000_000)}`)],
    [/200 MB/, club.results(bomb)],
  ];
  for (const [limit, request] of excesses) {
    const { clientError, body } = await request.timeout(HANG_MS);
    expect([clientError, body.detail]).toEqual([true, expect.stringMatching(limit)]);
  }
  await admin.get(night.path).expect(200);
});

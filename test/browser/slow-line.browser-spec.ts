import { range } from 'es-toolkit';
import { foundClub } from '../support/club';
import { follow, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();
const made = {};

beforeAll(async () => {
  const club = await foundClub(admin, 8, { visibility: 'public' });
  const season = await club.season();
  const scores = range(8).map((player) => [100 + player]);
  const night = await club.played(scores, { seasonId: season.id });
  const coming = await club.tournament();
  await admin.make(`${coming.path}/draw`, {});
  const far = await (await foundClub(admin, 8)).tournament({ date: '2150-01-01' });
  const linkOf = async (path) => (await admin.make(path)).token;
  Object.assign(made, {
    club: club.path,
    night: night.path,
    view: `/view#${await linkOf(`${club.path}/view-link`)}`,
    signUp: `${far.path}/sign-ups#${await linkOf(`${far.path}/sign-up-link`)}`,
    table: `/table#${await linkOf(`${coming.path}/tables/1/link`)}`,
  });
});

/** "index.js" for a built file, and "/clubs/:id/home" for a read. */
function nameOf(request) {
  const { pathname } = new URL(request.url());
  if (request.isNavigationRequest()) return 'the page';
  return pathname
    .replace(/^\/assets\/(.*)-[\w-]{8}\./, '$1.')
    .replace('/api/v1', '')
    .replace(/[\da-f-]{36}/g, ':id');
}

/**
 * Lets requests through only in whole rounds, each once all of it has been asked for. So a page that
 * waits for one before it asks for another of the same round never shows, and nor does one that needs more.
 */
async function openInRounds(page, path, rounds) {
  // With no long timers, an early answer does not grow old on a busy machine.
  await page.addInitScript(() => {
    const after = window.setTimeout;
    window.setTimeout = (work, ms) => (ms >= 5000 ? 0 : after(work, ms));
  });
  const held = new Map();
  let onRequest = () => {};
  await page.route('**/*', (route) => {
    if (!held.has(nameOf(route.request()))) held.set(nameOf(route.request()), route);
    onRequest();
  });
  const opening = page.goto(site.origin + path, { waitUntil: 'commit' });
  let bytes = 0;
  for (const round of rounds) {
    await new Promise((resolve, reject) => {
      const missing = () => round.filter((name) => !held.has(name));
      const timer = setTimeout(() => reject(new Error(`Not asked for: ${missing()}`)), 40_000);
      onRequest = () => missing().length === 0 && resolve(clearTimeout(timer));
      onRequest();
    });
    for (const route of round.map((name) => held.get(name))) await route.continue();
    for (const route of round.map((name) => held.get(name)))
      bytes += (await route.request().sizes()).responseBodySize;
  }
  await opening;
  return bytes;
}

/** Gzipped, with the answers for a club of eight. Each 5,000 more are a tenth of a second. */
const MOST_BYTES = 70_000;

const COMMON = ['too-old.js', 'index.js', 'index.css', 'app.js', 'app.css', 'rolldown-runtime.js'];
const MEMBERS = ['member-pages.js', 'member-pages.css'];
const SIGN_UPS = ['sign-up-page.js', 'use-sign-ups.js', 'use-sign-ups.css'];
const CALLER = '/sessions/current';
const CLUB = '/clubs/:id';
const NIGHT = '/tournaments/:id';

describe('a first visit', () => {
  it.each([
    {
      what: 'the Shield',
      path: () => `${made.club}/shield`,
      rounds: [[...MEMBERS, CLUB, `${CLUB}/seasons`], ['/seasons/:id/standings']],
      shows: 'The Shield',
    },
    {
      what: "the club's home",
      path: () => made.club,
      rounds: [[...MEMBERS, CLUB, `${CLUB}/home`]],
      shows: "The Shield's leaders",
    },
    {
      what: 'a view link',
      path: () => made.view,
      rounds: [
        [...MEMBERS, CALLER],
        [CLUB, `${CLUB}/home`],
      ],
      shows: "The Shield's leaders",
    },
    {
      what: "a night's standings",
      path: () => made.night,
      rounds: [[...MEMBERS, NIGHT, `${NIGHT}/standings`], [CLUB]],
      shows: 'Standings',
    },
    {
      what: 'a sign-up link',
      path: () => made.signUp,
      rounds: [
        [...MEMBERS, ...SIGN_UPS, CALLER, NIGHT, `${NIGHT}/sign-ups`],
        [CLUB, `${CLUB}/players`],
      ],
      shows: 'Find a name',
      // Its own code comes on top of a member's.
      moreBytes: 3000,
    },
    {
      what: "a table's link",
      path: () => made.table,
      rounds: [
        ['scorer-pages.js', 'scorer-pages.css', CALLER],
        [NIGHT, `${NIGHT}/tables/1`, `${NIGHT}/pads`],
      ],
      shows: 'Order of play',
    },
  ])('to $what takes few rounds, and few bytes', async ({ path, rounds, shows, moreBytes = 0 }) => {
    const page = await site.device(PHONE);
    const bytes = await openInRounds(page, path(), [['the page'], COMMON, ...rounds]);
    await page.getByLabel(shows, { exact: true }).waitFor();
    expect(bytes).toBeGreaterThan(30_000);
    expect(bytes).toBeLessThan(MOST_BYTES + moreBytes);
    await page.context().close();
  });
});

it('needs one round of reads on a later visit, and shows the new season after a wrong guess', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo'], { visibility: 'public' });
  const past = { name: 'Past', startsOn: '2020-01-01', endsOn: '2020-12-31' };
  await club.played([[120], []], {
    date: '2020-03-05',
    seasonId: (await club.season(undefined, past)).id,
  });
  const page = await site.device(PHONE);
  await page.goto(`${site.origin}${club.path}/shield`);
  expect((await rowsOf(page, 'The Shield')).join()).toContain('Ann');

  await club.played([[], [90]], { seasonId: (await club.season()).id });
  const guessing = page.waitForRequest('**/standings');
  await page.route('**/seasons?*', (route) => guessing.then(() => route.continue()));
  await page.reload();
  expect(await rowsOf(page, 'The Shield')).toEqual([expect.stringContaining('Bo')]);
});

it("reads a tab's page as the tab is touched", async () => {
  const page = await site.device(PHONE);
  await page.goto(site.origin + made.club);
  const reading = page.waitForResponse('**/standings');
  await page.getByRole('link', { name: 'Shield', exact: true }).dispatchEvent('pointerdown');
  await reading;
  await page.route('**/api/**', () => {});
  await follow(page, 'Shield');
  expect(await rowsOf(page, 'The Shield')).toHaveLength(8);
});

it('reads again what has waited long for its page', async () => {
  const club = await foundClub(admin, 0, { visibility: 'public', name: 'Old name' });
  const page = await site.device(PHONE);
  const reading = page.waitForEvent('requestfinished', (each) => nameOf(each) === CLUB);
  await page.route('**/app-*.js', async (route) => {
    await reading;
    await admin.patch(club.path, { name: 'New name' }).expect(200);
    await page.waitForTimeout(6000);
    await route.continue();
  });
  await page.goto(site.origin + club.path);
  await page.getByRole('heading', { name: 'New name' }).waitFor();
});

it("fetches no code between a member's tabs, or at a table", async () => {
  const page = await site.device(PHONE);
  await page.goto(site.origin + made.club);
  await see(page, 'The last night');
  await page.route(/\.(js|css)$/, (route) => route.abort());
  for (const tab of ['Nights', 'Players', 'Honours', 'Shield']) {
    await follow(page, tab);
    await page.getByRole('heading', { level: 1, name: tab }).waitFor();
  }

  const phone = await site.device(PHONE);
  await phone.goto(site.origin + made.table);
  await phone.getByLabel('Order of play').waitFor();
  await phone.route(/\.(js|css)$/, (route) => route.abort());
  for (const name of ['Start, turn by turn', 'Sixes', '18']) await press(phone, name);
  await see(phone, 'All sent');
});

describe('code that does not come', () => {
  it.each([
    ['the wifi drops', (route) => route.abort()],
    ['a new release has other files', (route) => route.fulfill({ status: 404 })],
  ])('because %s can be loaded again', async (_, fail) => {
    const page = await site.openAs(admin, made.club, PHONE);
    await page.route('**/desk-pages-*', fail);
    await follow(page, 'Desk');
    await see(page, 'This page could not be loaded');
    await page.unroute('**/desk-pages-*');
    await press(page, 'Load it again');
    await see(page, "The secretary's desk");
  });

  it('leaves no blank page, even where it is the first', async () => {
    const page = await site.device(PHONE);
    await page.route('**/app-*.js', (route) => route.abort());
    await page.goto(site.origin + made.table);
    await see(page, 'check the connection and reload the page');
  });
});

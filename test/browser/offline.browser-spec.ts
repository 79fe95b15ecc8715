import { ADMIN } from '../support/client';
import { columns, foundClub } from '../support/club';
import { giveCrest } from '../support/crests';
import { fill, follow, inspect, PHONE, press, see } from './browser';
import {
  cachesOf,
  keptText,
  seatedNight,
  until,
  untilControlled,
  useOfflineSite,
} from './offline-site';

const { site, admin, line } = useOfflineSite();

async function playedClub(fields = {}) {
  const club = await foundClub(admin, ['Mei Chan', 'Bo'], fields);
  const season = await club.season({ method: 'total' });
  await club.played([[123], [99]], { seasonId: season.id });
  return { ...club, seasonId: season.id };
}

/** Opens only the club's home, and waits until the pages and the Shield are kept. */
async function keeping(page) {
  await see(page, 'Mei Chan');
  await untilControlled(page);
  await until(async () => (await keptText(page)).includes('"standings"'));
  return page;
}

async function byViewLink(club) {
  const { url } = await admin.make(`${club.path}/view-link`);
  const phone = await site.device(PHONE);
  await phone.goto(url);
  return { url, phone: await keeping(phone) };
}

it.each([
  ['its link', 'down'],
  ['a sign-in', 'hanging'],
])('reloads a table by %s on a line that is %s, and goes on scoring', async (way, state) => {
  const { club, night } = await seatedNight(admin);
  const { token } = await night.link(1);
  const phone = await (way === 'its link'
    ? site.openAs({ token: '' }, `/table#${token}`, PHONE)
    : site.openAs(await club.join('scorer'), `${night.path}/tables/1`, PHONE));
  phone.on('dialog', (question) => question.accept());
  await press(phone, 'Start, turn by turn');
  await see(phone, 'All sent');
  await untilControlled(phone);

  line.set(state);
  for (const name of ['Sixes', '18']) await press(phone, name);
  await phone.reload();
  for (const name of ['Fives', '10']) await press(phone, name);
  await see(phone, '2 not sent');
  line.set('up');
  await see(phone, 'All sent');
  expect(columns((await admin.read(night.pad())).cards, 'score')).toEqual([[18], [10]]);
});

it('opens on the club and its last Shield, says when that was read, and catches up', async () => {
  const club = await playedClub();
  await giveCrest(admin, club);
  const { url, phone } = await byViewLink(club);
  expect(await phone.getByText('Offline.').count()).toBe(0);
  const readOn = await phone.evaluate(() =>
    new Date().toLocaleDateString('en-GB', { dateStyle: 'medium' }),
  );
  await club.played([[100], [150]], { date: '2026-03-12', seasonId: club.seasonId });
  await phone.clock.setSystemTime(Date.now() + 3 * 24 * 3600_000);

  for (const [state, address] of [
    ['down', url],
    ['hanging', `${site.origin}/start`],
  ]) {
    line.set(state);
    await phone.goto(address);
    await see(phone, 'The last night');
    await phone.locator('header img.crest').evaluate((crest) => crest.decode());
    await follow(phone, 'Shield');
    await see(phone, 'after 1 night');
    await see(phone, `Offline. This is as it was read on ${readOn}`);
  }
  await inspect(phone, 'offline-shield');

  line.set('up');
  await see(phone, 'after 2 nights');
  await phone.getByText('Offline.').waitFor({ state: 'detached' });
});

it('says once, and with no date, that a page was not kept, and leads back from a night', async () => {
  const { phone } = await byViewLink(await playedClub());
  line.set('down');
  await phone.reload();
  await see(phone, 'Offline.');
  await follow(phone, 'Full results');
  await follow(phone, 'Back to the club');
  await see(phone, 'The last night');
  for (const name of ['Nights', 'Players', 'Honours']) {
    await follow(phone, name);
    await phone.getByRole('heading', { name, exact: true }).waitFor();
    await see(phone, 'The server cannot be reached');
    await phone.getByText('Offline.').waitFor({ state: 'detached' });
    expect(await phone.getByText(/^Try again$|Loading…/).count()).toBe(1);
  }
  line.set('up');
  await press(phone, 'Try again');
  await see(phone, 'Mei Chan');
  expect(await phone.getByRole('alert').count()).toBe(0);
});

it("keeps a closed night's standings once they are looked at", async () => {
  const { phone } = await byViewLink(await playedClub());
  await follow(phone, 'Full results');
  await until(async () => (await keptText(phone)).includes('"prizes"'));
  line.set('down');
  await phone.reload();
  await see(phone, 'The podium');
  await see(phone, 'Mei Chan');
  await see(phone, 'Offline. This is as it was read on');
});

it('keeps nothing of a club once its link is refused', async () => {
  const club = await playedClub();
  const { phone } = await byViewLink(club);
  await admin.make(`${club.path}/view-link`);
  await phone.reload();
  await see(phone, 'This view link has been replaced');
  await until(async () => !(await keptText(phone)).includes('Mei Chan'));
});

it('keeps nothing of a public club once it is for members only', async () => {
  const club = await playedClub({ visibility: 'public' });
  const phone = await keeping(await site.openAs({ token: '' }, club.path, PHONE));
  await admin.patch(club.path, { visibility: 'members' }).expect(200);
  await phone.reload();
  await see(phone, 'may be for its members only');
  await until(async () => !(await keptText(phone)).includes('Mei Chan'));
});

it("keeps nothing of a member's once another signs in, nor of theirs once they sign out", async () => {
  const club = await playedClub();
  const member = await club.join('member');
  const phone = await keeping(await site.openAs(member, club.path, PHONE));
  expect(await keptText(phone)).toContain(member.email);

  await phone.goto(`${site.origin}/sign-in?then=${club.path}`);
  await fill(phone, { Email: ADMIN.email, Password: ADMIN.password });
  await press(phone, 'Sign in');
  await until(
    async () =>
      (await keptText(phone)).includes('Mei Chan') &&
      !(await keptText(phone)).includes(member.email),
  );

  await follow(phone, 'Account');
  await press(phone, 'Sign out');
  await until(async () => (await cachesOf(phone, 'answers')).length === 0);
  line.set('down');
  await phone.goto(site.origin + club.path);
  await see(phone, 'The server cannot be reached');
});

it('can be installed, and leaves the API and the embedded table to the network', async () => {
  const club = await playedClub({ visibility: 'public' });
  line.asked.length = 0;
  const phone = await keeping(await site.openAs({ token: '' }, club.path, PHONE));
  expect(line.asked.indexOf('/service-worker.js')).toBeGreaterThan(
    line.asked.indexOf(`/api/v1${club.path}/home`),
  );
  const browser = await phone.context().newCDPSession(phone);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // A test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  expect([errors, manifest.startUrl]).toEqual([[], `${site.origin}/start`]);

  for (const path of ['/api/docs', `/api/v1${club.path}`, `/embed/${club.slug}`, '/health']) {
    expect([path, (await phone.goto(site.origin + path)).fromServiceWorker()]).toEqual([
      path,
      false,
    ]);
  }
  expect((await phone.goto(site.origin + club.path)).fromServiceWorker()).toBe(true);
});

it("lets a member into an app that has its own storage, as an iPhone's has", async () => {
  const club = await playedClub();
  const { url } = await admin.make(`${club.path}/view-link`);
  const safari = await site.device({
    ...PHONE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await safari.goto(url);
  await see(safari, 'Mei Chan');
  await follow(safari, 'Install the app');
  await press(safari, "Copy my club's link");
  await see(safari, 'Copied.');
  await inspect(safari, 'install');
  const copied = await safari.evaluate(() => navigator.clipboard.readText());

  const app = await site.device(PHONE);
  await app.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes('standalone') ? 'all' : query);
  });
  await app.goto(`${site.origin}/start`);
  await fill(app, { "Your club's link": 'https://elsewhere.example/view#abc' });
  await press(app, 'Open');
  await see(app, 'That is not a link to a club here');
  await inspect(app, 'open-your-club');
  await fill(app, { "Your club's link": `Our results: ${copied} Enjoy!` });
  await press(app, 'Open');
  await see(app, 'Mei Chan');
  await app.goto(`${site.origin}/start`);
  await see(app, 'Mei Chan');
});

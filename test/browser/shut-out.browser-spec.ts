import { ADMIN } from '../support/client';
import { foundClub } from '../support/club';
import { fill, follow, inspect, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();

const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const linksOf = (page) => page.getByRole('main').getByRole('link').allInnerTexts();
const move = (club) => admin.patch(club.path, { slug: `${club.slug}-new` }).expect(200);

describe('a secretary who is removed', () => {
  it.each([
    ['opens another page of the Desk', (page) => follow(page, 'Log')],
    [
      'adds a player',
      async (page) => {
        await fill(page, { Name: 'Bo' });
        await press(page, 'Add player');
      },
    ],
    ['reloads', (page) => page.reload()],
  ])('and then %s is told what may have happened', async (_, carryOn) => {
    const club = await foundClub(admin, ['Mei']);
    const sam = await club.join('secretary');
    const page = await site.openAs(sam, '/', PHONE);
    await follow(page, 'Desk');
    await see(page, 'Mei');
    await admin.delete(`${club.path}/members/${sam.id}`).expect(204);
    await carryOn(page);
    await see(page, 'you may no longer be a member');
    await see(page, 'Ask a secretary for an invitation.');
    expect(await linksOf(page)).toEqual([]);
    await follow(page, 'Balut Club');
    await heading(page, 'Your clubs');
  });

  it('is not shown the club again when the network then fails', async () => {
    const club = await foundClub(admin, ['Mei']);
    const sam = await club.join('secretary');
    const page = await site.openAs(sam, `${club.path}/desk`, PHONE);
    await see(page, 'Mei');
    await admin.delete(`${club.path}/members/${sam.id}`).expect(204);
    await follow(page, 'Log');
    await heading(page, 'This club cannot be opened');
    await page.route('**/api/**', (route) => route.abort());
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await see(page, 'The server cannot be reached');
    expect(await page.getByRole('navigation', { name: 'Club' }).count()).toBe(0);
  });

  it('while watching a night is told so, with nothing pressed', async () => {
    const club = await foundClub(admin, 2);
    const sam = await club.join('secretary');
    const page = await site.openAs(sam, (await club.tournament()).path, PHONE);
    await page.getByRole('link', { name: 'Draw' }).waitFor();
    await admin.delete(`${club.path}/members/${sam.id}`).expect(204);
    await heading(page, 'This night cannot be opened');
    await inspect(page, 'removed');
  });
});

describe("a club's old address", () => {
  it('leads a member to the new one', async () => {
    const club = await foundClub(admin, 0, { name: 'Moving Club' });
    const page = await site.openAs(await club.join('member'), '/', PHONE);
    await page.waitForURL(`**${club.path}`);
    await page.getByRole('link', { name: 'Players' }).waitFor();
    await move(club);
    await follow(page, 'Players');
    await see(page, 'Its address may have changed');
    await inspect(page, 'old-address');
    await follow(page, 'Moving Club');
    await page.waitForURL(`**${club.path}-new`);
    await follow(page, 'Honours');
  });

  it('leads the holder of its view link to the new one', async () => {
    const club = await foundClub(admin);
    const page = await site.device(PHONE);
    await page.goto((await admin.make(`${club.path}/view-link`)).url);
    await page.waitForURL(`**${club.path}`);
    await move(club);
    await page.reload();
    await follow(page, 'Open the club of your view link');
    await page.waitForURL(`**${club.path}-new`);
    await follow(page, 'Honours');
  });

  it('reads, to a stranger or an outsider, just as a hidden club does', async () => {
    const [moved, hidden] = [await foundClub(admin), await foundClub(admin)];
    await move(moved);
    const outsider = await (await foundClub(admin, 0, { name: 'Own Club' })).join('member');
    const visitors = [
      [await site.device(PHONE), 'Sign in'],
      [await site.openAs(outsider, '/account', PHONE), 'Own Club'],
    ];
    for (const [page, wayOn] of visitors) {
      const texts = [];
      for (const { path } of [moved, hidden]) {
        await page.goto(site.origin + path);
        await page.getByRole('main').getByRole('link', { name: wayOn }).waitFor();
        texts.push(await page.getByRole('main').innerText());
      }
      expect(texts).toEqual([expect.stringContaining('address may have changed'), texts[0]]);
    }
  });
});

describe("another role's page", () => {
  it.each([
    ['scorer', '/draw', "Draw is for the club's secretaries. You are a scorer here."],
    ['member', '/entries', "Checking people in is for the club's secretaries and helpers at"],
    ['member', '/type', "Type in is for the club's scorers and secretaries. You are a member"],
  ])('tells a %s at %s whose it is', async (role, path, words) => {
    const club = await foundClub(admin, ['Mei']);
    const night = await club.played([[100]]);
    const page = await site.openAs(await club.join(role), night.path + path, PHONE);
    await see(page, words);
    await inspect(page, `not-for-a-${role}`);
    await follow(page, 'See the standings');
    await see(page, 'Mei');
    await page.goto(`${site.origin}${night.path}/drew`);
    await heading(page, 'No such page');
  });

  it('takes the place of the Desk when a secretary is made a scorer', async () => {
    const club = await foundClub(admin, ['Mei']);
    const sam = await club.join('secretary');
    const page = await site.openAs(sam, `${club.path}/desk`, PHONE);
    await see(page, 'Mei');
    // A read that was still on its way would be refused, and replace the Desk before the tap.
    await page.waitForLoadState('networkidle');
    await admin.patch(`${club.path}/members/${sam.id}`, { role: 'scorer' }).expect(200);
    await follow(page, 'Access');
    await see(page, "The Desk is for the club's secretaries. You are a scorer here.");
    await follow(page, "See the club's nights");
    await page.waitForURL('**/calendar');
  });

  it('lets a secretary who is not signed in do so, and come back', async () => {
    const club = await foundClub(admin, ['Mei'], { visibility: 'public' });
    const { email, password } = await club.join('secretary');
    const page = await site.device(PHONE);
    await page.goto(`${site.origin}${club.path}/desk`);
    await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
    await fill(page, { Email: email, Password: password });
    await press(page, 'Sign in');
    await see(page, 'Add player');
  });

  it('offers no form for a new club to someone who may not make one', async () => {
    const club = await foundClub(admin);
    const page = await site.openAs(await club.join('secretary'), '/new-club', PHONE);
    await see(page, "Only the server's administrator can make a club.");
    await follow(page, 'Go to the start');
    await page.waitForURL(`**${club.path}`);
  });

  it("asks a view link's holder to sign in for an account's page", async () => {
    const club = await foundClub(admin);
    const page = await site.device(PHONE);
    await page.goto((await admin.make(`${club.path}/view-link`)).url);
    await page.waitForURL(`**${club.path}`);
    await page.goto(`${site.origin}/account`);
    await heading(page, 'Sign in');
  });
});

it("offers a member no scoring at a table's page", async () => {
  const club = await foundClub(admin, 2);
  const night = await club.tournament();
  const page = await site.openAs(await club.join('member'), `${night.path}/tables/1`, PHONE);
  await see(page, 'scan the QR code on its pad');
  await follow(page, 'See the pads');
  await page.waitForURL('**/pads');
});

it("leads back to the page after the header's Sign in", async () => {
  const club = await foundClub(admin, 0, { visibility: 'public' });
  const page = await site.device(PHONE);
  await page.goto(`${site.origin}${club.path}/honours`);
  await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).click();
  await fill(page, { Email: ADMIN.email, Password: ADMIN.password });
  await press(page, 'Sign in');
  await page.waitForURL(`**${club.path}/honours`);
});

import { ADMIN_SETTINGS, signIn } from '../support/client';
import { columns, foundClub } from '../support/club';
import { freePort, launchServer } from '../support/process';
import { embeddedStorage } from '../support/storage';
import {
  dialogsGone,
  fill,
  follow,
  inspect,
  LAPTOP,
  PHONE,
  press,
  see,
  siteOf,
  useSite,
} from './browser';

const { site, admin } = useSite();
let secure;
afterAll(() => secure?.close());

const NARROW = { ...PHONE, viewport: { width: 320, height: 700 } };
const BAR = { startsAt: '19:30', venue: 'Upper Bar', capacity: 3 };
const announcementOn = (page) => page.getByLabel('The announcement').inputValue();

it('makes a night like the last, moves it, cancels it and puts it back on', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy'], { visibility: 'public' });
  await club.played([[100]], { ...BAR, notes: 'Only that once.' });
  await club.season(undefined, { name: '2140', startsOn: '2140-01-01', endsOn: '2140-12-31' });
  const later = await club.season(undefined, {
    name: '2141',
    startsOn: '2141-01-01',
    endsOn: '2141-12-31',
  });
  const page = await site.openAs(admin, `${club.path}/calendar`, NARROW);
  await press(page, 'New tournament');
  await fill(page, { Date: '2140-12-29', Notes: 'Bring dice.\nDoor code 4711.' });
  await inspect(page, 'new-night');
  await press(page, 'Make it');
  await see(page, '19:30 · Upper Bar · 3 places');
  const path = /\/tournaments\/[^/]+/.exec(page.url())[0];
  await admin.make(`${path}/sign-ups`, { signUps: club.ids.map((playerId) => ({ playerId })) });

  await follow(page, 'Standings');
  await see(page, 'Door code 4711.');
  await press(page, 'Details of Club night');
  await fill(page, { Places: 1 });
  await see(page, 'These would go to the waiting list: Bo, Cy.');
  await press(page, 'Save');
  await dialogsGone(page);

  await club.tournament({ name: 'The Cup', date: '2141-02-02', entries: [] });
  await press(page, 'Move the night');
  await fill(page, { Date: '2141-02-02' });
  await see(page, 'There is a night then already: The Cup');
  await fill(page, { Date: '2141-01-05', 'Start time': '20:00' });
  await see(page, 'The night goes into the season 2141.');
  await inspect(page, 'move-night');
  await press(page, 'Move it');
  await dialogsGone(page);
  await see(page, /Moved from Thu,? 29 Dec 2140/);
  expect(await admin.read(path)).toMatchObject({
    seasonId: later.id,
    startsAt: '20:00',
    capacity: 1,
  });
  await inspect(page, 'moved-night');

  await press(page, 'Announce');
  expect(await announcementOn(page)).toMatch(/Moved from[^]*Sign up here.*\/sign-ups#\S+$/);
  await press(page, 'Copy the text');
  await see(page, 'The text is copied.');
  await inspect(page, 'announcement');
  await press(page, 'Close');

  await press(page, 'Cancel the night');
  await press(page, 'Cancel the night');
  await see(page, 'This night is cancelled.');
  await follow(page, 'Draw');
  await see(page, 'return if a secretary puts it back on');

  const visitor = await site.device(NARROW);
  await visitor.goto(site.origin + club.path);
  await visitor.locator('.coming-night', { hasText: 'Cancelled' }).waitFor();
  await inspect(visitor, 'home-cancelled');
  await follow(visitor, 'Nights');
  await visitor.getByRole('list', { name: 'Coming' }).getByText('cancelled').waitFor();
  await visitor.goto(site.origin + path);
  await see(visitor, 'This night is cancelled.');
  expect(await visitor.getByText('4711').count()).toBe(0);

  await press(page, 'Put it back on');
  await see(visitor, /Moved from/);
});

it('tells the projector when a night starts, and it and the scorer that it is cancelled', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy']);
  const night = await club.tournament({ ...BAR, date: '2140-03-03' });
  const projector = await site.openAs(admin, `${night.path}/screen`);
  await see(projector, 'We start at 19:30.');
  await admin.make(`${night.path}/draw`, {});
  const phone = await site.openAs(admin, `${night.path}/tables/1`, PHONE);
  await see(phone, 'Ann');

  await admin.patch(night.path, { cancelled: true }).expect(200);
  await see(projector, 'This night is cancelled.');
  await see(phone, 'Club night is cancelled.');
});

it("copies a laptop's announcement in the one tap, and asks for names in place of a link", async () => {
  const PORT = await freePort();
  const server = await launchServer({ ...embeddedStorage(), ...ADMIN_SETTINGS, PORT }, [], []);
  secure = await siteOf(server, `http://localhost:${PORT}`);
  const secretary = await signIn(server.url);
  const night = await (await foundClub(secretary)).tournament({ ...BAR, date: '2140-03-03' });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await secure.openAs(secretary, night.path, { ...LAPTOP, permissions });
  // Safari refuses a write that comes later than the tap.
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = (items) =>
      window.event?.type === 'click' ? write(items) : Promise.reject(new Error('Too late'));
  });
  await press(page, 'Announce');
  await see(page, 'The text is copied.');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/3 March 2140, 19:30[^]*add your name to the list:\n1\.\n2\.\n3\.$/);
  await see(page, 'Members cannot reach this server from home');
  await secretary.get(`${night.path}/sign-up-link`).expect(404);
  expect(copied).toBe(await announcementOn(page));
  await inspect(page, 'announcement-laptop');
  expect(secure.pageErrors).toEqual([]);
});

it("shows what a schedule's new venue and places do, before it changes them", async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy']);
  const season = await club.season(undefined, {
    name: 'Spring',
    startsOn: '2140-01-01',
    endsOn: '2140-03-31',
  });
  const rule = { name: 'Club night', ruleSet: 'stc', games: 4, rrule: 'FREQ=MONTHLY;BYDAY=1TH' };
  const [first] = (await admin.make(`${season.path}/schedule`, { ...rule, ...BAR })).items;
  await admin.patch(`/tournaments/${first.id}`, { venue: 'The Boathouse' }).expect(200);
  await admin.make(`/tournaments/${first.id}/sign-ups`, {
    signUps: club.ids.map((playerId) => ({ playerId })),
  });

  const page = await site.openAs(admin, `${club.path}/desk/seasons`);
  await press(page, 'Change Club night in Spring');
  await fill(page, { Venue: 'Terrace', Places: 2 });
  await press(page, 'Show the nights');
  await see(page, 'Sign-ups that would go from a place to the waiting list: 1.');
  await see(page, 'Keeping a time, venue, notes or places of their own: 1 night.');
  await inspect(page, 'schedule-venue');
  await page.getByLabel('Play on other days').check();
  await page.getByLabel('Day', { exact: true }).selectOption('FR');
  await press(page, 'Show the nights');
  await see(
    page,
    /Staying beside the new days, so that nothing in them is lost: 7 Jan[^.]*\. Move/,
  );
  await page.getByLabel('Play on other days').uncheck();
  await press(page, 'Show the nights');
  await press(page, 'Change the schedule');
  await dialogsGone(page);
  const { items } = await admin.read(`${club.path}/tournaments`);
  expect(columns(items, 'startsAt', 'venue', 'capacity')).toEqual([
    ['19:30', 'The Boathouse', 2],
    ['19:30', 'Terrace', 2],
    ['19:30', 'Terrace', 2],
  ]);
});

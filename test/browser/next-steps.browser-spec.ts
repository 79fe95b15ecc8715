import { foundClub } from '../support/club';
import { dialogsGone, fill, follow, inspect, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();
const list = async (path) => (await admin.read(path)).items;
const daysOn = (day, days) => new Date(Date.parse(day) + days * 864e5).toISOString().slice(0, 10);

async function stepsOn(page) {
  const links = page.getByRole('region', { name: 'What to do next' }).getByRole('link');
  await links.first().waitFor();
  return links.allInnerTexts();
}

/** The server does what the next POST there asks, and the page never hears of it. */
async function loseAnswer(page, path) {
  let isLost = false;
  await page.route(path, async (route) => {
    const request = route.request();
    if (isLost || request.method() !== 'POST') return route.fallback();
    isLost = true;
    await admin.make(request.url().split('/api/v1')[1], request.postDataJSON());
    return route.abort();
  });
}

it('makes one club and one season, though both answers are lost', async () => {
  const page = await site.openAs(admin, '/new-club');
  await loseAnswer(page, /\/api\/v1\/clubs$/);
  await loseAnswer(page, /\/seasons\?/);
  for (const name of ['Lost Clbu', 'Lost Club']) {
    await fill(page, { "Club's name": name });
    await press(page, 'Make the club');
    await page.getByText('Working…').waitFor({ state: 'detached' });
    await see(page, 'The server cannot be reached.');
  }
  await press(page, 'Make the club');
  await page.waitForURL('**/clubs/lost-club/desk');
  expect((await list('/clubs')).map(({ name }) => name)).toEqual(['Lost Club']);
  expect(await list('/clubs/lost-club/seasons')).toHaveLength(1);
});

it("lists a new club's next steps, until each is done or dismissed", async () => {
  const club = await foundClub(admin);
  const { today } = await admin.read(club.path);
  const page = await site.openAs(admin, `${club.path}/desk`, PHONE);
  const fee = 'Set a fee, if you take one';
  const sharing = ['Give the members a link', 'Find a second secretary'];
  expect(await stepsOn(page)).toEqual(['Bring in the players', 'Make a season', fee, ...sharing]);
  await inspect(page, 'next-steps');
  await press(page, 'Dismiss: Find a second secretary');
  await follow(page, 'Give the members a link');
  await press(page, 'Make the view link');
  await see(page, 'It works until');

  await admin.make(`${club.path}/players`, { name: 'Ann' });
  const bo = await admin.make(`${club.path}/players`, { name: 'Bo' });
  await club.season(undefined, { startsOn: today, endsOn: daysOn(today, 200) });
  await page.goto(`${site.origin}${club.path}/desk`);
  expect(await stepsOn(page)).toEqual(['Put nights in the calendar', fee]);
  await follow(page, fee);
  await fill(page, { "A member's fee": 200, "A guest's fee": 300 });
  await press(page, 'Turn the cash sheet on');
  await see(page, 'Members pay');
  const past = await club.tournament({ date: '2020-03-05' });
  await admin.make(`${past.path}/close`, { force: true });
  const night = await club.tournament({ date: daysOn(today, 7) });
  await page.goto(`${site.origin}${club.path}/desk`);
  expect(await stepsOn(page)).toEqual(['Announce the next night']);
  await press(page, 'Show 1 dismissed step');
  await admin.put(`${night.path}/sign-ups/${bo.id}`).expect(200);
  await page.reload();
  expect(await stepsOn(page)).toEqual(['Find a second secretary']);
});

it('speaks up as a season ends, and carries its ticked schedules into the next', async () => {
  const club = await foundClub(admin, 2);
  const { today } = await admin.read(club.path);
  const dates = { startsOn: daysOn(today, -40), endsOn: daysOn(today, 20) };
  const last = await club.season(undefined, { name: 'Winter', ...dates });
  const usual = { ruleSet: 'stc', games: 3, startsAt: '19:30', venue: 'Upper Bar', capacity: 24 };
  const { items } = await admin.make(`${last.path}/schedule`, {
    ...usual,
    name: 'Club night',
    rrule: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=FR',
  });
  await admin.make(`${last.path}/schedule`, { ...usual, name: 'Lunch', rrule: 'FREQ=WEEKLY' });
  const page = await site.openAs(admin, `${club.path}/desk`, PHONE);

  await follow(page, 'Make the next season');
  await press(page, 'New season');
  await page.getByLabel(/^Lunch/).uncheck();
  await see(page, '19:30 · Upper Bar · 24 places');
  await inspect(page, 'carried-schedules');
  await loseAnswer(page, /\/schedule$/);
  await press(page, 'Make it');
  await see(page, 'The season is made, but Club night');
  await press(page, 'Make it');
  await dialogsGone(page);

  const [next, ...earlier] = await list(`${club.path}/seasons`);
  expect(earlier).toHaveLength(1);
  const nights = await list(`${club.path}/tournaments?seasonId=${next.id}`);
  const fortnightly = [14, 28, 42, 56, 70].map((days) => daysOn(items.at(-1).date, days));
  expect(nights).toMatchObject(
    fortnightly
      .filter((date) => date <= next.endsOn)
      .map((date) => ({ ...usual, name: 'Club night', date })),
  );
});

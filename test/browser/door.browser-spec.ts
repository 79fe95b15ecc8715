import { foundClub } from '../support/club';
import { fill, follow, inspect, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();
afterEach(() => site.closeDevices());

const FIRST = ['Ann', 'Bo', 'Cy', 'Dee', 'Eve', 'Fah', 'Søren', 'Zoë'];
const LAST = ['Berg', 'Holm', 'Lee', 'Quist', 'Wattanapongsakul'];
const MEMBERS = FIRST.flatMap((first) => LAST.map((last) => `${first} ${last}`));
const HIDDEN = [{ name: 'Tom Visitor', guest: true }, { name: 'Lena Gone' }];

/** 36 members and two guests have signed up for 36 places. */
async function comingNight() {
  const club = await foundClub(admin, [...MEMBERS, ...HIDDEN]);
  await admin.patch(`/players/${club.ids.at(-1)}`, { left: true }).expect(200);
  const night = await club.tournament({ entries: [], games: 2, capacity: 36, date: '2140-01-07' });
  const [first, second, ...rest] = club.ids.slice(0, 36).map((playerId) => ({ playerId }));
  const guests = [
    { name: 'Uma Newface', guestOf: first.playerId },
    { name: 'Tom Visitor', guestOf: second.playerId },
  ];
  await admin.make(`${night.path}/sign-ups`, { signUps: [first, second, ...guests, ...rest] });
  const names = async (path) =>
    (await admin.read(`${path}?limit=100`)).items.map(({ name }) => name);
  return {
    ...night,
    club,
    entered: () => names(`${night.path}/entries`),
    roster: () => names(`${club.path}/players`),
  };
}

async function phoneAtDoor(night, name = 'Dora') {
  const phone = await site.device(PHONE);
  await phone.goto((await night.helper(name, 'door')).code.url);
  await see(phone, `You are at the door as ${name}`);
  await phone.getByRole('search').waitFor();
  return phone;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const isHere = (page, name) => button(page, `Undo the check-in of ${name}`).waitFor();
const namesUnder = (page, name) =>
  page.getByRole('list', { name, exact: true }).locator('bdi').allInnerTexts();
const placesOfRows = (page) =>
  page
    .locator('.door-row')
    .evaluateAll((rows) => rows.map((row) => Math.round(row.getBoundingClientRect().top)));

it('two phones check in at once, and no row moves or is undone', async () => {
  const night = await comingNight();
  const [one, two] = [await phoneAtDoor(night), await phoneAtDoor(night, 'Dan')];
  await see(one, '36 expected');
  expect((await namesUnder(one, 'Signed up')).slice(0, 4)).toEqual([
    ...['Ann Berg', 'Uma Newface', 'Ann Holm', 'Tom Visitor'],
  ]);
  expect(await namesUnder(one, 'Waiting list')).toEqual(MEMBERS.slice(34, 36));
  expect(await namesUnder(one, 'Not signed up')).toEqual(MEMBERS.slice(36));
  const tabs = await one.getByRole('navigation', { name: 'Tournament' }).innerText();
  expect(tabs).not.toMatch(/Draw|Progress|Type in|Finish/);
  // At the very top, no browser makes up for what comes in above.
  await one.evaluate(() => scrollTo(0, 0));
  const places = await placesOfRows(one);

  // Each taps before hearing of the other's.
  const rows = await Promise.all(
    [one, two].map((phone) => button(phone, 'Check in Uma Newface').elementHandle()),
  );
  await Promise.all(rows.map((row) => row.click({ force: true })));
  await button(one, 'Check in Ann Berg').dblclick({ delay: 150 });
  await isHere(two, 'Ann Berg');
  await button(two, 'Ann Berg is here').click({ force: true });
  for (const name of MEMBERS.slice(2, 6)) await press(two, `Check in ${name}`);
  await fill(two, { 'Somebody new': 'Aaron Early' });
  await press(two, 'Add and check in');
  await admin.delete(`${night.path}/sign-ups/${night.club.ids[6]}`).expect(204);

  await admin.patch(night.path, { name: 'Club night, upstairs for once' }).expect(200);

  await see(one, 'upstairs for once');
  await see(one, '1 table of 4 and 1 of 3');
  await see(one, 'dropped out');
  await see(one, '30 expected');
  expect(await namesUnder(one, 'Just added')).toEqual(['Aaron Early']);
  const moves = (await placesOfRows(one)).slice(0, -1).map((top, row) => top - places[row]);
  expect(moves.filter((pixels) => !(Math.abs(pixels) <= 1))).toEqual([]);
  expect(await night.entered()).toEqual([
    'Aaron Early',
    'Ann Berg',
    ...MEMBERS.slice(2, 6),
    'Uma Newface',
  ]);
  expect(await night.roster()).toHaveLength(44);
  await inspect(one, 'door-phone');

  await press(one, 'Undo the check-in of Ann Berg');
  await see(two, '6 here');
  await press(two, '31 expected');
  expect((await namesUnder(two, 'Still expected')).slice(0, 2)).toEqual(['Ann Berg', 'Ann Holm']);

  const desk = await site.openAs(admin, `${night.path}/entries`);
  await see(desk, '6 here');
  await inspect(desk, 'door-laptop');
  await follow(desk, 'Draw');
  await see(desk, 'Signed up, and not checked in: Ann Berg, Ann Holm, Tom Visitor, Bo Lee,');
});

it('shows a tap that failed, keeps it over a reload, and sends it when the wifi is back', async () => {
  const night = await comingNight();
  const phone = await phoneAtDoor(night);
  const cutWrites = () =>
    phone.route('**/api/**/entries{,/*}', (route) =>
      route.request().method() === 'GET' ? route.continue() : route.abort(),
    );
  const places = await placesOfRows(phone);
  await cutWrites();
  await press(phone, 'Check in Ann Berg');
  await see(phone, 'Not checked in: Ann Berg.');
  expect(await phone.getByRole('listitem').first().innerText()).toContain('Not checked in');
  expect(await placesOfRows(phone)).toEqual(places);
  await inspect(phone, 'door-failed');
  await phone.unrouteAll();
  await isHere(phone, 'Ann Berg');

  await cutWrites();
  await press(phone, 'Undo the check-in of Ann Berg');
  await press(phone, 'Check in Ann Holm');
  await see(phone, 'Not checked in: Ann Holm.');
  await follow(phone, 'Seats');
  await press(phone, 'Stay');
  phone.once('dialog', (question) => question.accept());
  await phone.reload();
  await phone.unrouteAll();
  await see(phone, 'Not undone: Ann Berg.');
  await press(phone, 'Cancel the tap on Ann Berg');
  await press(phone, 'Try again');
  await isHere(phone, 'Ann Holm');
  expect(await night.entered()).toEqual(['Ann Berg', 'Ann Holm']);
});

it('finds people by a rough search, and makes nobody twice', async () => {
  const night = await comingNight();
  const phone = await phoneAtDoor(night);
  const enter = async (typed) => {
    await fill(phone, { 'Find a name': typed });
    await phone.getByLabel('Find a name').press('Enter');
  };
  expect(await phone.getByText('Lena Gone').count()).toBe(0);
  await phone.getByLabel('Somebody new').scrollIntoViewIfNeeded();
  await enter('soren');
  expect((await button(phone, 'Check in Søren Berg').boundingBox()).y).toBeGreaterThan(100);
  expect((await button(phone, 'Check in Søren Berg').boundingBox()).y).toBeLessThan(250);
  await enter('lema');
  await button(phone, 'Check in Lena Gone').waitFor();
  await enter('hol soren');
  await isHere(phone, 'Søren Holm');
  expect(await night.entered()).toEqual(['Søren Holm']);

  await enter('Lena Goan-Smith');
  expect(await phone.getByLabel('Somebody new').inputValue()).toBe('Lena Goan-Smith');
  await press(phone, 'Clear');
  await fill(phone, { 'Somebody new': 'Gone, Léna', 'Member number': '9' });
  await press(phone, 'Add and check in');
  await phone.getByRole('button', { name: 'Yes, it is Lena Gone' }).click();
  await isHere(phone, 'Lena Gone');

  await press(phone, 'Check in Tom Visitor');
  await inspect(phone, 'door-same-person');
  await press(phone, 'No, somebody else');
  await phone.getByRole('dialog').getByLabel('Name').press('Enter');
  await isHere(phone, 'Tom Visitor 2');
  expect(await night.entered()).toEqual(['Lena Gone', 'Søren Holm', 'Tom Visitor 2']);
  expect(await night.roster()).toHaveLength(43);
});

it('asks a guest with no name for one, and then whether they have been before', async () => {
  const club = await foundClub(admin, ['Ann', HIDDEN[0], { name: 'Guest 1', guest: true }]);
  const night = await club.tournament({ entries: [] });
  const [ann, tom] = club.ids;
  await admin.make(`${night.path}/sign-ups`, {
    signUps: [{ playerId: ann }, { name: 'Guest 1', guestOf: ann }],
  });
  const phone = await phoneAtDoor(night);
  await press(phone, 'Check in Guest 1');
  await phone.getByRole('dialog').getByLabel('Name').fill('Tom');
  await phone.keyboard.press('Enter');
  await phone.getByRole('button', { name: 'Yes, it is Tom Visitor' }).press('Enter');
  await isHere(phone, 'Tom Visitor');
  const { items } = await admin.read(`${night.path}/sign-ups`);
  expect(items.map(({ playerId }) => playerId)).toEqual([ann, tom]);

  await press(phone, 'Undo the check-in of Tom Visitor');
  await button(phone, 'Check in Guest 1').waitFor();
});

it('offers a code for the door, and no anonymised player as the one who was meant', async () => {
  const club = await foundClub(admin, ['Ann', 'Bo', 'Cy', { name: 'Al', guest: true }]);
  const night = await club.tournament({ entries: club.ids.slice(0, 1) });
  await admin.post(`/players/${club.ids[1]}/anonymise`, {}).expect(200);
  const desk = await site.openAs(admin, `${night.path}/entries`);
  await see(desk, '1 here');
  expect(await namesUnder(desk, 'Roster')).toEqual(['Ann', 'Cy']);
  await press(desk, 'Wrong player: Ann');
  const offered = await desk.getByLabel('Who was meant?').locator('option').allTextContents();
  expect(offered).toEqual(['Choose', 'Cy', 'Al']);
  await press(desk, 'Close');

  await press(desk, 'Add a helper at the door');
  await see(desk, 'sees who has paid at this night');
  await fill(desk, { Name: 'Noi' });
  await press(desk, 'Make the code');
  await see(desk, 'It is shown only this once');
  const { items } = await admin.read(`${night.path}/helper-codes`);
  expect(items).toMatchObject([{ name: 'Noi', role: 'door' }]);
});

it('keeps a long name beside a tick box inside a narrow dialog', async () => {
  const club = await foundClub(admin, ['Ann', 'Wattanapongsakul'.repeat(4)]);
  const night = await club.tournament();
  const phone = await site.openAs(admin, `${night.path}/entries`, PHONE);
  await phone.setViewportSize({ width: 320, height: 640 });
  await press(phone, 'Edit Ann');
  const { x, width } = await phone
    .getByRole('dialog')
    .getByText(/^Wattana/)
    .boundingBox();
  expect(x + width).toBeLessThan(320);
});

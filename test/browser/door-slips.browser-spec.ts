import { cashClub } from '../support/cash';
import { foundClub } from '../support/club';
import { dialogsGone, fill, follow, inspect, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();
afterEach(() => site.closeDevices());
const server = { admin, club: (players, fields) => foundClub(admin, players, fields) };
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Ann has signed up, with Uma as her guest. */
async function atTheDoor(others = []) {
  const club = await cashClub(server);
  for (const name of others) await admin.make(`${club.path}/players`, { name });
  const { today: date } = await admin.read(club.path);
  const night = await club.tournament({ date, entries: [] });
  const [ann] = club.ids;
  await admin.make(`${night.path}/sign-ups`, {
    signUps: [{ playerId: ann }, { name: 'Uma', guestOf: ann }],
  });
  const page = await site.device(PHONE);
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto((await night.helper('Noi', 'door')).code.url);
  await see(page, '0 here');
  /** Slower than a double tap, and than a tick takes to settle. */
  async function tap(name) {
    await page.waitForTimeout(750);
    await page.getByRole('button', { name }).click();
  }
  const cutWrites = () =>
    page.route('**/api/**', (route) =>
      route.request().method() === 'GET' ? route.continue() : route.abort(),
    );
  return { club, night, page, tap, cutWrites };
}

it('asks about the fee with an undoing, and names whoever has paid and is not here', async () => {
  const { night, page, tap } = await atTheDoor();
  await press(page, 'Bo has ฿200 to pay');
  await press(page, 'Uma has ฿300 to pay');
  await see(page, '฿500 taken');
  await see(page, '2 here');
  await tap('Undo the check-in of Bo');
  await inspect(page, 'undo-with-fee');
  await tap('Undo both');
  await see(page, '฿300 taken');
  await tap('Undo the check-in of Uma');
  await tap('Undo only the check-in');
  await see(page, 'Paid, not here: Uma');
  await inspect(page, 'paid-not-here');
  expect(await night.players('entered', 'paid')).toBe('Uma,false,30000');
});

it('cancels an unsent fee with its check-in, and keeps the notice small', async () => {
  const others = [...'DEFHIJ'].map((letter) => `${letter}ee Wattanapongsakul`);
  const { night, page, tap, cutWrites } = await atTheDoor(others);
  await cutWrites();
  for (const name of ['Bo', ...others]) await press(page, `${name} has ฿200 to pay`);
  await press(page, 'Uma has ฿300 to pay');
  await see(page, 'Not checked in: 8 people. Fee not saved: 7 people.');
  await button(page, 'Add and check in').focus();
  const notice = await page.locator('.failed-taps').boundingBox();
  const add = await button(page, 'Add and check in').boundingBox();
  expect(notice.height).toBeLessThan(120);
  expect(add.y + add.height).toBeLessThan(notice.y);
  await inspect(page, 'many-taps-not-sent');

  await tap('Cancel the tap on Bo');
  await see(page, 'Not checked in: 7 people. Fee not saved: 6 people.');
  await page.unrouteAll();
  await see(page, '7 here');
  await see(page, '฿1,500 taken · 0 not paid');
  expect(await night.players('paid')).not.toContain('Bo');
});

it('takes a walk-in for a guest, and lets the door put that right', async () => {
  const { club, night, page, tap } = await atTheDoor();
  await fill(page, { 'Somebody new': 'Walter' });
  await press(page, 'Add and check in');
  await press(page, 'Walter has ฿300 to pay');
  await see(page, '฿300 taken');

  await fill(page, { 'Somebody new': 'Walter' });
  await page.getByLabel('A member, in the Shield').check();
  await press(page, 'Add and check in');
  await tap('Yes, it is Walter');
  await tap('Make them a member');
  await see(page, 'as a member, and counts for the Shield. The roster says the same.');
  await see(page, 'They have paid ฿300, and their fee is ฿200.');
  await inspect(page, 'member-or-guest');
  await tap(/^Close$/);
  await tap('Walter has paid ฿300, for a fee of ฿200');
  await tap('Paid the fee, ฿200');
  await see(page, '฿200 taken');

  const [walter] = (await admin.read(`${club.path}/players?q=Walter`)).items;
  await admin.patch(`/players/${walter.id}`, { guest: true }).expect(200);
  await see(page, 'member tonight');
  await tap('Change member or guest');
  await page.getByLabel('Who?').selectOption('Walter');
  await tap('Make them a guest');
  await see(page, 'Walter plays this night as a guest');
  expect(await night.players('guest')).toBe('Walter,true');
});

it('asks about an amount that is far from the fee, and marks its tick', async () => {
  const { night, page, tap } = await atTheDoor();
  await press(page, 'Bo has ฿200 to pay');
  await press(page, 'Cy has ฿200 to pay');
  await tap(/^Bo has paid ฿200$/);
  await fill(page, { 'Another amount: all that they have paid': '2000' });
  await tap('Save the amount');
  await see(page, 'Has Bo paid ฿2,000?');
  await tap('Go back');
  expect(await night.players('paid')).toBe('Bo,20000 Cy,20000');
  await tap('Save the amount');
  await tap('Yes, ฿2,000');
  await dialogsGone(page);
  const groundOf = (name) =>
    button(page, name).evaluate((tick) => getComputedStyle(tick).backgroundColor);
  expect(await groundOf('Bo has paid ฿2,000, for a fee of ฿200')).not.toBe(
    await groundOf('Cy has paid ฿200'),
  );
  await inspect(page, 'other-amount');
});

it("says that a night is not today's, and leads to the one that is", async () => {
  const club = await foundClub(admin, ['Ann']);
  const { today } = await admin.read(club.path);
  const date = new Date(Date.parse(today) + 34 * 86_400_000).toISOString().slice(0, 10);
  await club.tournament({ name: 'Cup', date: today });
  const later = await club.tournament({ date, entries: [] });
  const helper = await site.device(PHONE);
  await helper.goto((await later.helper('Noi', 'door')).code.url);
  await see(helper, "Today's is another night: ask for its code.");

  const page = await site.openAs(admin, `${later.path}/entries`, PHONE);
  await see(page, 'This night is in 34 days');
  await inspect(page, 'not-tonight');
  await follow(page, "Go to today's: Cup");
  await see(page, '1 here');
  expect(await page.getByText(/^This night (is|was) /).count()).toBe(0);
});

it('names a refused newcomer before leaving, and puts their choice back', async () => {
  const { page, cutWrites } = await atTheDoor();
  await cutWrites();
  await fill(page, { 'Somebody new': 'Walter' });
  await page.getByLabel('A member, in the Shield').check();
  await press(page, 'Add and check in');
  await see(page, 'Walter was not added.');
  expect(await page.getByLabel('A guest').isChecked()).toBe(true);
  await follow(page, 'Seats');
  await see(page, 'Not added, and forgotten if you leave: Walter.');
  await press(page, 'Stay');
  await page.waitForTimeout(350);
  await press(page, 'Put it back');
  expect(await page.getByLabel('A member, in the Shield').isChecked()).toBe(true);
});

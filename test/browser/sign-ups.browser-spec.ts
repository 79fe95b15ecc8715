import { foundClub } from '../support/club';
import { dialogsGone, fill, follow, inspect, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };
const NAMES = [
  'Ann Lee',
  'Bo Berg',
  'Cy Young',
  'Di Prince',
  'Wolfeschlegelsteinhausenbergerdorff',
];

async function comingNight(club, fields = {}) {
  const night = await club.tournament({ entries: [], date: '2150-01-01', ...fields });
  const { url, token } = await admin.make(`${night.path}/sign-up-link`);
  const list = `${night.path}/sign-ups`;
  const states = async () =>
    (await admin.read(list)).items.map((row) => `${row.name} ${row.state}`);
  return { ...night, url, list, link: admin.as(token), states };
}

async function phoneAt(url) {
  const page = await site.device(NARROW);
  await page.goto(url);
  return page;
}

const listed = (page, label, name) =>
  page.getByRole('list', { name: label }).getByText(name).first();

afterEach(() => site.closeDevices());

it('signs up with a tap, shows the wait, and follows the other phones', async () => {
  const club = await foundClub(admin, NAMES);
  const details = { startsAt: '19:30', venue: 'Upper Bar', notes: 'Bring a pencil.' };
  const night = await comingNight(club, { capacity: 2, ...details });
  const ann = await phoneAt(night.url);
  for (const text of Object.values(details)) await see(ann, text);
  await see(ann, '2 of 2 places left');
  await press(ann, 'Ann Lee');
  await see(ann, 'Ann Lee is coming');
  await inspect(ann, 'sign-up-tapped');
  await press(ann, 'This is me');
  await press(ann, 'Bring a guest');
  await fill(ann, { "Guest's name": '<b>Gus</b>' });
  await press(ann, 'Sign them up');
  await see(ann, 'You bring <b>Gus</b>.');

  const bo = await phoneAt(night.url);
  await see(bo, 'Tapping a name puts it on the waiting list');
  await press(bo, 'Cy Young');
  await see(bo, 'Cy Young is 1st on the waiting list');
  await press(bo, 'I am signing up somebody else');
  await inspect(bo, 'sign-up-names');
  await press(bo, 'Bo Berg');
  await see(bo, 'Bo Berg is 2nd on the waiting list');
  await press(bo, 'This is me');
  await see(bo, 'You are 2nd on the waiting list.');
  await listed(ann, 'Waiting list', 'Bo Berg').waitFor();
  await inspect(bo, 'sign-up-waiting');

  await press(ann, "I can't come after all");
  await see(bo, 'You are coming.');
  await see(ann, 'Ann Lee is off the list, with <b>Gus</b>.');
  await inspect(ann, 'sign-up-undo');
  await press(ann, 'Undo');
  await see(bo, 'You are 2nd on the waiting list.');

  // A name that is tapped once more is only opened, and a slip after that costs no place.
  await bo.getByText('Sign up somebody else').click();
  await press(bo, 'Cy Young waiting');
  for (const button of ['Take off the list', 'Take them off']) await press(bo, button);
  await see(bo, 'You are 1st on the waiting list.');
  await press(bo, 'Cy Young');
  await see(bo, 'Cy Young is 1st on the waiting list');
});

it('takes a wrong name off, and offers that only for a name that this phone put on', async () => {
  const club = await foundClub(admin, NAMES);
  const night = await comingNight(club);
  await night.link.put(`${night.list}/${club.ids[3]}`).expect(200);
  const phone = await phoneAt(night.url);
  await press(phone, 'Di Prince coming');
  await see(phone, 'Di Prince is coming');
  expect(await phone.getByText('Wrong name').count()).toBe(0);
  await press(phone, 'Close');

  for (const [name, ...steps] of [
    ['Ann Lee', 'Wrong name, take it off'],
    ['Bo Berg', 'This is me', 'Not you?', 'Wrong name, take it off'],
    ['Cy Young', 'This is me', 'Not you?', 'Leave them on the list'],
  ]) {
    await press(phone, name);
    await see(phone, `${name} is coming`);
    for (const step of steps) await press(phone, step);
    await dialogsGone(phone);
    await see(phone, 'Coming? Tap your name');
  }
  expect(await night.states()).toEqual(['Di Prince coming', 'Cy Young coming']);
});

it("takes a double tap for one, asks about a member's name as a guest, and offers a leaver nothing", async () => {
  const club = await foundClub(admin, NAMES);
  const night = await comingNight(club);
  const phone = await phoneAt(night.url);
  await press(phone, 'Ann Lee');
  await see(phone, 'Ann Lee is coming');
  for (const step of ['This is me', "I can't come after all"]) await press(phone, step);

  // The second half comes once the button has been replaced, however slow the machine.
  await phone.getByRole('button', { name: "I'm coming" }).click();
  await see(phone, 'Bring a guest');
  await phone.mouse.down({ clickCount: 2 });
  await phone.mouse.up({ clickCount: 2 });
  expect(await phone.getByRole('dialog').count()).toBe(0);

  await press(phone, 'Bring a guest');
  await fill(phone, { "Guest's name": 'bo berg' });
  await press(phone, 'Sign them up');
  await see(phone, 'Bo Berg is a member.');
  await inspect(phone, 'sign-up-member-as-guest');
  expect(await night.states()).toEqual(['Ann Lee coming']);
  await phone.getByLabel('another person of that name').check();
  await press(phone, 'Sign them up');
  await dialogsGone(phone);

  // As on an iPhone, which gives each tap as a first one.
  await phone.evaluate(() => {
    const buttons = [...document.querySelectorAll('button')];
    for (const words of ["I can't come after all", 'Not you?']) {
      const button = buttons.find(({ textContent }) => textContent === words);
      button.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
      button.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }));
    }
  });
  expect(await phone.getByRole('dialog').count()).toBe(0);
  await see(phone, 'Ann Lee is off the list, with bo berg.');
  await admin.patch(`/players/${club.ids[0]}`, { left: true }).expect(200);
  await phone.reload();
  await see(phone, 'You are marked as having left.');
  expect(await phone.getByRole('button', { name: "I'm coming" }).count()).toBe(0);
  await press(phone, 'Not you?');
  await fill(phone, { 'Find a name': 'Ann' });
  expect(await phone.getByRole('button', { name: 'Ann Lee left' }).isDisabled()).toBe(true);
});

it('names to the secretary those who move up, until they have been told', async () => {
  const club = await foundClub(admin, NAMES);
  const night = await comingNight(club, { capacity: 1 });
  for (const id of club.ids) await night.link.put(`${night.list}/${id}`).expect(200);
  const desk = await site.openAs(admin, night.list, NARROW);
  await press(desk, 'Details of Club night');
  await fill(desk, { Places: 3 });
  await see(desk, 'These would get a place: Bo Berg, Cy Young.');
  await press(desk, 'Save');
  await dialogsGone(desk);
  await see(desk, 'Moved up from the waiting list: Bo Berg and Cy Young.');
  await inspect(desk, 'sign-up-moved-up');
  await press(desk, 'I have told them');
  await night.link.delete(`${night.list}/${club.ids[0]}`).expect(204);
  await desk.reload();
  await see(desk, 'Moved up from the waiting list: Di Prince.');

  await desk.goto(`${site.origin}${club.path}/desk/log`);
  await see(desk, /The night of Thu,? 1 Jan 2150/);
});

it('keeps the links of two nights beside a view link, and says when one is over or replaced', async () => {
  const club = await foundClub(admin, NAMES);
  const [first, second] = [
    await comingNight(club),
    await comingNight(club, { date: '2150-02-01' }),
  ];
  const phone = await phoneAt((await admin.make(`${club.path}/view-link`)).url);
  await follow(phone, 'Who is coming?');
  await see(phone, "open this night's sign-up link");

  await phone.goto(first.url);
  await press(phone, 'Ann Lee');
  await see(phone, 'Ann Lee is coming');
  await press(phone, 'This is me');
  await phone.goto(second.url);
  await press(phone, "I'm coming");
  await see(phone, 'You are coming.');
  await phone.goto(site.origin + club.path);
  await follow(phone, 'Club night');
  await press(phone, "I can't come after all");
  await see(phone, 'Ann Lee is off the list.');
  expect([await first.states(), await second.states()]).toEqual([[], ['Ann Lee coming']]);

  await admin.delete(`${second.path}/sign-up-link`).expect(204);
  const [stranger] = [await phoneAt(second.url), await phone.goto(second.url)];
  for (const page of [stranger, phone]) await see(page, 'This sign-up link has been replaced');
  await stranger.goto((await admin.make(`${second.path}/sign-up-link`)).url);
  await see(stranger, 'Coming? Tap your name');
  await admin.make(`${second.path}/close`);
  await see(stranger, 'This night is over.');
});

it.each(['members', 'public'])(
  'leaves an outsider signed in, at a club for %s',
  async (visibility) => {
    const outsider = await (await foundClub(admin)).join('member');
    const night = await comingNight(await foundClub(admin, NAMES, { visibility }));
    const page = await site.openAs(outsider, `${night.list}#${night.link.token}`, NARROW);
    await press(page, 'Bo Berg');
    await see(page, 'Bo Berg is coming');
    await press(page, 'Close');
    await follow(page, 'Account');
    await see(page, outsider.email);
  },
);

it('lets the secretary put a prank right', async () => {
  const club = await foundClub(admin, NAMES);
  const night = await comingNight(club, { capacity: 2 });
  const [ann, bo, cy] = club.ids;
  for (const id of [ann, bo, cy]) await night.link.put(`${night.list}/${id}`).expect(200);
  await night.link.make(`${night.list}/guests`, { guestOf: cy, name: 'Rude word' });
  for (const id of [ann, bo]) await night.link.delete(`${night.list}/${id}`).expect(204);
  await night.link.put(`${night.list}/${bo}`).expect(200);

  const desk = await site.openAs(admin, night.list);
  await desk.getByRole('button', { name: 'Put back Ann Lee' }).waitFor();
  await inspect(desk, 'sign-up-desk');
  await press(desk, 'Put back Ann Lee');
  await listed(desk, 'Coming', 'Ann Lee').waitFor();
  await press(desk, 'Change Bo Berg');
  await inspect(desk, 'sign-up-tools');
  await press(desk, 'Give back their old place');
  await see(desk, 'Bo Berg is coming');
  await press(desk, 'Close');
  await press(desk, 'Change Rude word');
  await press(desk, 'Rename');
  await fill(desk, { "Guest's name": 'Gus' });
  await press(desk, 'Rename');
  await desk.getByLabel("Guest's name").waitFor({ state: 'detached' });
  await press(desk, 'Add a place for them');
  await see(desk, 'Gus is coming');
  await press(desk, 'Close');
  await press(desk, 'Change Cy Young');
  for (let time = 0; time < 2; time++) await press(desk, 'Move up');
  await see(desk, 'Cy Young is coming');
  await press(desk, 'Close');
  expect(await night.states()).toEqual([
    'Ann Lee coming',
    'Bo Berg coming',
    'Cy Young coming',
    'Gus waiting',
  ]);

  await press(desk, 'New link');
  await press(desk, 'Replace the link');
  await dialogsGone(desk);
  await night.link.get(night.list).expect(401);
  const { url } = await admin.read(`${night.path}/sign-up-link`);
  expect(await desk.getByLabel('Link', { exact: true }).inputValue()).toBe(url);
});

it('lets the secretary put back many names at once', async () => {
  const club = await foundClub(admin, NAMES);
  const night = await comingNight(club, { capacity: 3 });
  for (const id of club.ids) await night.link.put(`${night.list}/${id}`).expect(200);
  const bring = (name) => night.link.make(`${night.list}/guests`, { guestOf: club.ids[0], name });
  await bring('Gus');
  await night.link.delete(`${night.list}/guests/${(await bring('Rude word')).id}`).expect(204);
  for (const id of club.ids) await night.link.delete(`${night.list}/${id}`).expect(204);

  const desk = await site.openAs(admin, night.list, NARROW);
  await press(desk, 'Put back many');
  await desk.getByRole('checkbox', { name: NAMES[4] }).uncheck();
  await inspect(desk, 'sign-up-put-back');
  await press(desk, 'Put them back');
  await dialogsGone(desk);
  expect(await night.states()).toEqual([
    'Ann Lee coming',
    'Bo Berg coming',
    'Cy Young coming',
    'Di Prince waiting',
    'Gus waiting',
  ]);
});

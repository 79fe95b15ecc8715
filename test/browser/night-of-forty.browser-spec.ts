import { readFileSync } from 'node:fs';
import { foundClub } from '../support/club';
import { dialogsGone, fill, follow, PHONE, press, rowsOf, see, useSite } from './browser';

// One story, by clicks and keys alone, in which only the secretary has an account.
const { site, admin } = useSite();
const FIRST = ['Ann', 'Bo', 'Cy', 'Dee', 'Eve', 'Søren', 'Zoë'];
const LAST = ['Berg', 'Holm', 'Lee', 'Quist', 'Reyes', 'Wong'];
const MEMBERS = FIRST.flatMap((first) => LAST.map((last) => `${first} ${last}`));
const [HOST, DROP_OUT, NO_SHOW] = MEMBERS;
const [MOVES_UP, STILL_WAITS, NEVER_ANSWERS] = MEMBERS.slice(-3);
const GUEST = 'Uma Newface';
const PLAYERS = [GUEST, ...MEMBERS].filter(
  (name) => ![DROP_OUT, NO_SHOW, NEVER_ANSWERS].includes(name),
);

let club, desk, link;
beforeAll(async () => {
  club = await foundClub(admin, MEMBERS);
  desk = await site.openAs(admin, `${club.path}/desk/cash`);
});

async function phoneAt(url) {
  const phone = await site.device(PHONE);
  await phone.goto(url);
  return phone;
}

async function signUp(name, state) {
  const phone = await phoneAt(link);
  await press(phone, name);
  await see(phone, `${name} is ${state}`);
  await press(phone, 'This is me');
  return phone;
}

it('the secretary sets the fees and prizes, makes the night and announces it', async () => {
  await fill(desk, { "A member's fee": 200, "A guest's fee": 300 });
  await press(desk, 'Give the first three 50, 30 and 20%');
  await press(desk, 'Add a prize');
  await desk.getByLabel('For', { exact: true }).last().selectOption('A new spot prize');
  await desk.getByLabel('Paid as').last().selectOption('An amount');
  await fill(desk, { 'Its name': 'Balut in one', Amount: 500 });
  await desk.getByLabel('Rolls over if nobody wins it').last().check();
  await press(desk, 'Turn the cash sheet on');
  await see(desk, 'Members pay ฿200, and guests ฿300');

  await follow(desk, 'Nights');
  await press(desk, 'New tournament');
  const details = { 'Start time': '19:30', Venue: 'Upper Bar', Places: 40 };
  await fill(desk, { Date: '2140-03-03', Games: 1, ...details });
  await press(desk, 'Make it');
  await see(desk, '19:30 · Upper Bar · 40 places');
  await press(desk, 'Announce');
  const announcement = await desk.getByLabel('The announcement').inputValue();
  expect(announcement).toMatch(/3 March 2140, 19:30[^]*Upper Bar[^]*40 places/);
  [link] = announcement.match(/http\S+$/);
  await press(desk, 'Close');
});

it('members sign up on their own phones, two wait, and one moves up', async () => {
  const host = await signUp(HOST, 'coming');
  await press(host, 'Bring a guest');
  await fill(host, { "Guest's name": GUEST });
  await press(host, 'Sign them up');
  await see(host, `You bring ${GUEST}.`);
  const dropOut = await signUp(DROP_OUT, 'coming');
  for (const name of MEMBERS.slice(2, -3)) await (await signUp(name, 'coming')).context().close();
  const first = await signUp(MOVES_UP, '1st on the waiting list');
  const second = await signUp(STILL_WAITS, '2nd on the waiting list');

  await press(dropOut, "I can't come after all");
  await see(first, 'You are coming.');
  await see(second, 'You are 1st on the waiting list.');
  for (const phone of [host, dropOut, first, second]) await phone.context().close();
}, 300_000);

it('two helpers check forty in and take their fees, and the no-show is not drawn', async () => {
  await follow(desk, 'Entries');
  const phones = [];
  for (const name of ['Dora', 'Dan']) {
    await press(desk, 'Add a helper at the door');
    await fill(desk, { Name: name });
    await press(desk, 'Make the code');
    phones.push(await phoneAt(await desk.getByLabel('Link', { exact: true }).inputValue()));
    await press(desk, 'Close');
    await dialogsGone(desk);
  }
  await see(phones[0], '40 expected');
  async function workTheDoor(phone, names) {
    for (const name of names) {
      await press(phone, `Check in ${name}`);
      await press(phone, `${name} has ฿${name === GUEST ? 300 : 200} to pay`);
    }
  }
  await Promise.all([
    workTheDoor(phones[0], PLAYERS.slice(0, 20)),
    workTheDoor(phones[1], PLAYERS.slice(20)),
  ]);
  for (const text of ['40 here', '1 expected', '10 tables of 4', '฿8,100 taken']) {
    for (const page of [...phones, desk]) await see(page, text);
  }
  for (const phone of phones) await phone.context().close();

  await follow(desk, 'Draw');
  await see(desk, `Signed up, and not checked in: ${NO_SHOW}.`);
  await press(desk, 'Draw the tables');
  const tables = desk.getByRole('group', { name: /^Table \d+/ });
  await tables.nth(9).waitFor();
  expect((await tables.getByRole('button').allInnerTexts()).sort()).toEqual([...PLAYERS].sort());
}, 300_000);

it('the pads are typed in, a tie splits two prizes, and the sheet balances', async () => {
  const best = { [HOST]: 150, [GUEST]: 150, [MOVES_UP]: 140 };
  await follow(desk, 'Type in');
  await desk.getByLabel('Totals only').check();
  for (let table = 1; table <= 10; table++) {
    await desk
      .getByLabel(/: Total$/)
      .nth(3)
      .waitFor();
    for (const box of await desk.getByLabel(/: Total$/).all()) {
      const [name] = (await box.getAttribute('aria-label')).split(':');
      await box.fill(String(best[name] ?? 60 + PLAYERS.indexOf(name)));
    }
    await press(desk, 'Save the pad');
    await see(desk, `Saved game 1, table ${table}:`);
  }
  await follow(desk, 'Finish');
  await press(desk, 'Close the tournament');
  await desk.getByRole('button', { name: 'Reopen' }).waitFor();

  await follow(desk, 'Open the cash sheet');
  // The spot prize leaves 7,600: two share 80% of that, and the third has 20%.
  const prizes = { [HOST]: '3,040', [GUEST]: '3,040', [MOVES_UP]: '1,520' };
  for (const [name, amount] of Object.entries(prizes)) {
    await press(desk, `Hand over ฿${amount}: ${name}`);
    await desk.getByRole('button', { name: `Undo: ${name}` }).waitFor();
  }
  expect(await rowsOf(desk, 'Money in')).toEqual(['Fees taken 8,100.00', 'Total 8,100.00']);
  expect(await rowsOf(desk, 'Where it goes')).toEqual([
    'Prizes won 7,600.00',
    'Rolls over 500.00',
    'Total 8,100.00',
  ]);
  await press(desk, 'Count the tin');
  await fill(desk, { 'In the tin now': 500 });
  await press(desk, 'Save the count');
  await see(desk, 'Counted ฿500: just right');

  const [file] = await Promise.all([
    desk.waitForEvent('download'),
    press(desk, 'PDF of the cash sheet'),
  ]);
  const { extractText } = await import('unpdf');
  const pdf = new Uint8Array(readFileSync(await file.path()));
  expect((await extractText(pdf, { mergePages: true })).text).toContain('8,100.00');
  expect((await admin.read(`${club.path}/members`)).items).toHaveLength(1);
});

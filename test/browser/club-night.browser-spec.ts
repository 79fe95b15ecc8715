import { readFileSync } from 'node:fs';
import { scanFirstCode } from '../support/paper';
import { embeddedStorage } from '../support/storage';
import {
  dialogsGone,
  fill,
  follow,
  inspect,
  LAPTOP,
  openSite,
  PHONE,
  press,
  rowsOf,
  see,
} from './browser';
import { chooseFile } from './import-page';

// One story, by clicks and keys alone. Each step goes on from the one before.
const NAMES = ['Ann', 'Bo', 'Cy', 'Dee', 'Eve', 'Fah', 'Gus', 'Hal'];
const ROUNDS = [
  ['Fours', 12],
  ['Fives', 15],
  ['Sixes', 18],
  ['Straight', 20],
  ['House', 22],
  ['Choice', 24],
];

let site, desk, phone, projector, member;
let firstTable;
beforeAll(async () => {
  site = await openSite(embeddedStorage());
  desk = await site.device(LAPTOP);
  phone = await site.device(PHONE);
  member = await site.device(PHONE);
  projector = await site.device({ viewport: { width: 1280, height: 720 } });
});
afterEach(() => expect(site.pageErrors).toEqual([]));
afterAll(() => site.close());

async function turn(row, score) {
  await press(phone, row);
  await press(phone, String(score || 'Scratch'));
}

async function playRounds(rounds) {
  for (const [row, score] of rounds) for (let seat = 0; seat < 4; seat++) await turn(row, score);
}

it('the secretary goes from the printed link to a club with a season and a roster', async () => {
  await desk.goto((await site.server.printed(/http:\S+\/setup#\S+/))[0]);
  await inspect(desk, 'setup');
  await fill(desk, { 'Your name': 'Pat', Email: 'pat@example.test', Password: 'a leather pot' });
  await press(desk, 'Make the account');
  await fill(desk, {
    "Club's name": 'Harbour Club',
    'First day': '2020-01-01',
    'Last day': '2150-12-31',
  });
  await inspect(desk, 'new-club');
  await press(desk, 'Make the club');
  await see(desk, 'No players yet');
  await inspect(desk, 'empty-roster');

  await follow(desk, 'Spreadsheets');
  await chooseFile(desk, 'roster.csv', ['Name', ...NAMES.slice(1), 'Absentee'].join('\n'));
  await see(desk, 'This would make 8 players');
  await inspect(desk, 'dry-run');
  await press(desk, 'Import it');
  await see(desk, 'Imported 8 players');
});

it('she ticks who has come, draws, swaps two seats and prints the pads', async () => {
  await follow(desk, 'Nights');
  await press(desk, 'New tournament');
  await fill(desk, { Games: 2 });
  await desk.getByLabel("Pads from the tables' phones must be confirmed").check();
  await inspect(desk, 'new-tournament');
  await press(desk, 'Make it');
  await see(desk, '0 here');
  for (const name of NAMES.slice(1)) await press(desk, `Check in ${name}`);
  await fill(desk, { 'Somebody new': 'Ann' });
  await desk.getByLabel('A member, in the Shield').check();
  await press(desk, 'Add and check in');
  await see(desk, '8 here');

  await follow(desk, 'Draw');
  await press(desk, 'Draw the tables');
  const seats = (table) => desk.getByRole('group', { name: `Table ${table}` }).getByRole('button');
  const mover = await seats(2).first().innerText();
  await seats(2).first().click();
  await seats(1).first().click();
  await seats(1).first().getByText(mover).waitFor();
  firstTable = await seats(1).allInnerTexts();

  const [file] = await Promise.all([
    desk.waitForEvent('download'),
    press(desk, 'Score pads, with QR codes'),
  ]);
  const scripts = [];
  phone.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await phone.goto(scanFirstCode(readFileSync(await file.path())));
  await see(phone, `${firstTable[0]} starts`);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  const sizes = await Promise.all(
    scripts.map(async (each) => (await each.request().sizes()).responseBodySize),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  await inspect(phone, 'line-up');
});

it('the view link opens the projector, and tells a member where to sit', async () => {
  const night = desk.url();
  await follow(desk, 'Desk');
  await follow(desk, 'Access');
  await press(desk, 'Make the view link');
  const link = await desk.getByLabel('Link', { exact: true }).inputValue();
  await inspect(desk, 'link');
  await desk.goto(night);

  await projector.goto(link);
  await follow(projector, 'Club night');
  await follow(projector, 'Projector');
  await see(projector, 'Seats for game 1');
  await member.goto(link);
  await follow(member, 'Where do I sit?');
  await member.getByLabel('Where do I sit?').selectOption(firstTable[0]);
  await see(member, 'Game 1 Table 1');
  await follow(member, 'Standings');
});

it('the phone scores on through three rounds with no network, and a reload', async () => {
  await press(phone, 'Start, turn by turn');
  await turn('Sixes', 30);
  await phone.getByRole('button', { name: /^Undo/ }).click({ delay: 310 });
  await playRounds(ROUNDS.slice(0, 2));
  await see(phone, 'All sent');
  await follow(desk, 'Progress');
  await desk.getByRole('button', { name: 'Game 1, table 1: round 3' }).waitFor();

  await phone.context().setOffline(true);
  await playRounds(ROUNDS.slice(2, 5));
  await see(phone, '12 not sent');
  await inspect(phone, 'offline');
  // The page comes back before the API does, so the turns must have outlived the reload.
  await phone.route('**/api/**', (route) => route.abort());
  await phone.context().setOffline(false);
  await phone.reload();
  await see(phone, '12 not sent');
  await phone.unroute('**/api/**');
  await see(phone, 'All sent');
  await desk.getByRole('button', { name: 'Game 1, table 1: round 6' }).waitFor();
  await see(projector, 'game 1, round 6');
});

it('Half Time is read out, and the finished pad counts once it is confirmed', async () => {
  await press(phone, 'Choice');
  await inspect(phone, 'choice');
  await press(phone, 'Scratch');
  await see(phone, 'Scratch Choice?');
  await press(phone, 'Close');
  await press(phone, '24');
  for (const score of [23, 22, 21]) await turn('Choice', score);
  await see(phone, `${firstTable[0]} has 111, with Balut to play.`);
  await inspect(phone, 'half-time');
  await press(phone, 'Play on');
  for (const score of [0, 30, 0, 0]) await turn('Balut', score);
  await see(phone, `${firstTable[1]} wins the game`);
  await inspect(phone, 'finished');

  await press(desk, 'Game 1, table 1: to confirm');
  await inspect(desk, 'confirm');
  await press(desk, 'Confirm');
  await desk.getByRole('button', { name: 'Confirm', exact: true }).waitFor({ state: 'detached' });
  await press(desk, 'Close');
  expect((await rowsOf(member, 'Standings'))[0]).toBe(`1 ${firstTable[1]} 140`);
});

it('the other pads are typed in by keyboard alone, and a slip is caught', async () => {
  await follow(desk, 'Type in');
  const typeLines = async (figures) => {
    await desk.locator('input.figure:focus').waitFor();
    await desk.keyboard.type(figures.map((figure) => `${figure}\n`).join(''));
  };
  await typeLines([8, 10, 12, 0, 25]);
  await see(desk, 'House is 25, which no throw makes');
  await inspect(desk, 'typing');
  await desk.keyboard.press('Shift+Tab');
  await typeLines([26, 20, '-', 76, ...Array(3).fill([4, 5, 6, 15, 7, 20, 0, '']).flat()]);
  await see(desk, /Saved game 1, table 2: \w+ 76, \w+ 57/);

  await desk.keyboard.press('Shift+Tab');
  await desk.keyboard.press('ArrowRight');
  await desk.keyboard.press('Tab');
  await typeLines([1, 1, 1, 1]);
  await see(desk, 'Saved game 2, table 1');
  await typeLines([1, 1, 1, 1]);
  await see(desk, 'That was the last pad');
});

it('she voids one pad and corrects another, settles a tie and closes; the Shield shows it', async () => {
  await follow(desk, 'Progress');
  await press(desk, 'Game 2, table 1: finished');
  await press(desk, 'Void the pad');
  await fill(desk, { Reason: 'The wrong pad' });
  await press(desk, 'Void');
  await dialogsGone(desk);

  await phone.reload();
  await press(phone, 'On to game 2');
  await press(phone, 'Copy in a paper pad');
  await phone.getByLabel('Totals only').check();
  for (const box of await phone.getByLabel(/: Total$/).all()) await box.fill('100');
  await inspect(phone, 'paper');
  await press(phone, 'Send the pad');
  await press(desk, 'Game 2, table 1: to confirm');
  await press(desk, 'Confirm');
  await desk.getByRole('button', { name: 'Confirm', exact: true }).waitFor({ state: 'detached' });
  await press(desk, 'Close');

  await press(desk, 'Game 2, table 2: finished');
  await press(desk, 'Correct');
  for (const box of await desk.getByLabel(/: Total$/).all()) await box.fill('100');
  await press(desk, 'Save the correction');
  await desk.getByRole('button', { name: 'Save the correction' }).waitFor({ state: 'detached' });
  await press(desk, 'Close');

  await follow(desk, 'Finish');
  await press(desk, 'Throw off for rank 6');
  for (const [index, box] of (await desk.getByRole('spinbutton').all()).entries())
    await box.fill(`${20 + index}`);
  await press(desk, 'Record');
  await see(desk, 'From rank 6, by throw-off');
  await dialogsGone(desk);
  await press(desk, 'Close the tournament');
  await desk.getByRole('button', { name: 'Reopen' }).waitFor();

  await see(projector, 'Final standings');
  await follow(member, 'Shield');
  const shield = await rowsOf(member, 'The Shield');
  expect([shield.length, shield[0]]).toEqual([8, `1 ${firstTable[1]} 1 120.00`]);
});

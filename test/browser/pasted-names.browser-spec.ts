import { foundClub } from '../support/club';
import { dialogsGone, inspect, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();
const NARROW = { ...PHONE, viewport: { width: 320, height: 900 } };

it('signs up a pasted list after a review, and then only what a longer copy adds', async () => {
  const roster = ['Ann Lee', 'Tom Whitlock', 'Tom Baker', 'Søren Holm', 'Mei Chan', 'Nok Srisai'];
  const club = await foundClub(admin, roster);
  const details = { date: '2140-03-05', capacity: 6, notes: '1. Dice\nMei Chan has the key' };
  const night = await club.tournament({ entries: [], ...details });
  const { text: announcement } = await admin.make(`${night.path}/announcement`);
  const listed = async () =>
    (await admin.read(`${night.path}/sign-ups`)).items.map(({ name }) => name);
  const page = await site.openAs(admin, `${night.path}/sign-ups`, NARROW);
  const box = page.getByLabel('A list, or the messages');
  const choose = (name, who) =>
    page
      .getByRole('group', { name: `Who is ${name}?` })
      .getByRole('button', { name: who })
      .click();

  const list = '1. Ann + guest Bob\n2. Tom +1\n3. soren\n4. Bubbles\n5. Zed\n6. Ivo';
  const first = `[19:02, 01/03/2140] Sue: ${announcement}\n${list}\n[19:03, 01/03/2140] Mei Chan: What time?`;
  await press(page, 'Paste names');
  await box.fill(first);
  await page.reload();
  await press(page, 'Paste names');
  expect(await box.inputValue()).toBe(first);
  await inspect(page, 'paste-text');
  await press(page, 'Read the names');
  await see(page, 'Not chosen yet, and so skipped: 4 names.');
  await see(page, '1 line not understood');
  await inspect(page, 'paste-review');
  await choose('Tom', 'Tom Baker');
  await choose('Zed', 'A guest');
  await choose('Bubbles', 'Pick a player');
  await press(page, 'Nok Srisai');
  expect(await listed()).toEqual([]);
  await press(page, 'Sign up 7');
  await see(page, 'Signed up 7, with 1 on the waiting list.');
  const queue = ['Ann Lee', 'Bob', 'Tom Baker', 'Guest 1', 'Søren Holm', 'Nok Srisai', 'Zed'];
  expect(await listed()).toEqual(queue);

  const later =
    "[19:10, 01/03/2140] Mei Chan: 👍 and the lodger tags along\n[19:11, 01/03/2140] Søren Holm: sorry, can't make it";
  await press(page, 'Paste names');
  await box.fill(`${first.replace('Tom +1', 'Tom + guest Eva')}\n${later}`);
  await press(page, 'Read the names');
  await see(page, 'Not chosen yet, and so skipped: 1 name.');
  await see(page, 'Not understood: “the lodger tags along”');
  await page.getByLabel('Søren Holm: not coming. Take them off the list').check();
  await inspect(page, 'paste-again');
  await press(page, 'Sign up 1, take 1 off and name 1 guest');
  await dialogsGone(page);
  expect(await listed()).toEqual([
    'Ann Lee',
    'Bob',
    'Tom Baker',
    'Eva',
    'Nok Srisai',
    'Zed',
    'Mei Chan',
  ]);
});

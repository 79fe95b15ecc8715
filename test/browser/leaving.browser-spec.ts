import { columns, foundClub } from '../support/club';
import {
  dialogsGone,
  fill,
  follow,
  goBack,
  holdWrites,
  inspect,
  PHONE,
  press,
  see,
  useSite,
} from './browser';

const { site, admin } = useSite();
const QUESTION = 'Leave without saving?';

async function atSettings() {
  const club = await foundClub(admin);
  const desk = await site.openAs(admin, `${club.path}/desk`, PHONE);
  await follow(desk, 'Club');
  const name = desk.getByLabel("Club's name");
  await name.fill('Typed Club');
  return { club, desk, name };
}

/** Whether the browser asks, when the page is closed. */
function asksOnClosing(page) {
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.accept().then(() => true));
  const closed = page.waitForEvent('close').then(() => false);
  return page.close({ runBeforeUnload: true }).then(() => Promise.race([asked, closed]));
}

it.each([
  ['a link', (desk) => follow(desk, 'Seasons')],
  ['Back', goBack],
])('asks before %s drops what is typed, and then stays or leaves', async (_, leave) => {
  const { club, desk, name } = await atSettings();
  await leave(desk);
  await see(desk, QUESTION);
  await inspect(desk, 'leaving');
  await press(desk, 'Stay');
  expect(await name.inputValue()).toBe('Typed Club');

  await leave(desk);
  await see(desk, QUESTION);
  await press(desk, 'Leave');
  await desk.waitForURL((url) => !url.pathname.endsWith('settings'));
  await dialogsGone(desk);
  expect((await admin.read(club.path)).name).toBe('Test Club');
});

it('asks before the page is closed, but no longer once the form is saved', async () => {
  const unsaved = await atSettings();
  await unsaved.name.click();
  expect(await asksOnClosing(unsaved.desk)).toBe(true);

  const { desk } = await atSettings();
  await press(desk, 'Save');
  await see(desk, 'Done.');
  expect(await asksOnClosing(desk)).toBe(false);
});

it('still asks after a refusal, and goes Back in one step after a save', async () => {
  const { desk } = await atSettings();
  await fill(desk, { 'Wall of Honour: high games from': 170 });
  await desk.context().setOffline(true);
  await press(desk, 'Save');
  await see(desk, 'cannot be reached');
  await desk.context().setOffline(false);
  await follow(desk, 'Seasons');
  await press(desk, 'Stay');

  await press(desk, 'Save');
  await see(desk, 'Done.');
  await goBack(desk);
  await desk.waitForURL((url) => url.pathname.endsWith('/desk'));
});

it('takes no typing while a form is being saved, and still asks', async () => {
  const { desk, name } = await atSettings();
  const letGo = await holdWrites(desk);
  await desk.keyboard.type('\nmore');
  await desk.keyboard.press('Backspace');
  expect(await name.inputValue()).toBe('Typed Club');
  await desk.getByLabel('Public').click({ force: true });
  expect(await desk.getByLabel('Public').isChecked()).toBe(false);
  await follow(desk, 'Seasons');
  await press(desk, 'Stay');
  letGo();
  await see(desk, 'Done.');
  expect(await name.inputValue()).toBe('Typed Club');
});

it('gives a field its focus back after a refusal', async () => {
  const { desk } = await atSettings();
  await desk.route('**/api/**', (route) => route.abort());
  await desk.keyboard.press('Enter');
  await see(desk, 'cannot be reached');
  await desk.locator('input[name=name]:focus').waitFor();
});

it('asks again after a link that led to the same page', async () => {
  const club = await foundClub(admin, ['Bo']);
  const desk = await site.openAs(admin, `${club.path}/desk`, PHONE);
  await fill(desk, { Name: 'Bo' });
  await press(desk, 'Add player');
  await see(desk, 'Bo was not added');
  await follow(desk, 'Roster');
  await press(desk, 'Leave');
  await fill(desk, { Name: 'Mei' });
  await follow(desk, 'Seasons');
  await see(desk, QUESTION);
});

it('leaves nothing ahead for Forward to drop the typing for', async () => {
  const { desk, name } = await atSettings();
  await press(desk, 'Save');
  await see(desk, 'Done.');
  await follow(desk, 'Log');
  await goBack(desk);
  const canGoForward = () => desk.evaluate(() => navigation.canGoForward);
  await name.waitFor();
  expect(await canGoForward()).toBe(true);
  await name.fill('Typed again');
  expect(await canGoForward()).toBe(false);
});

it('adds whole names that are typed faster than the server answers, and names one that is refused', async () => {
  const club = await foundClub(admin, ['Bo']);
  const desk = await site.openAs(admin, `${club.path}/desk`, PHONE);
  const name = desk.getByLabel('Name', { exact: true });
  await name.focus();
  const letGo = await holdWrites(desk);
  await desk.keyboard.type('Kim\nBo\nJo\n');
  await follow(desk, 'Seasons');
  await press(desk, 'Stay');
  await name.pressSequentially('Mary ');
  letGo();
  await see(desk, 'Bo was not added');
  await inspect(desk, 'not-added');
  await desk.keyboard.type('Lee\n');
  await see(desk, 'Mary Lee');
  const { items } = await admin.read(`${club.path}/players`);
  expect(columns(items, 'name').flat()).toEqual(['Bo', 'Jo', 'Kim', 'Mary Lee']);
  await see(desk, 'Bo was not added');
});

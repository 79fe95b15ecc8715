import { ADMIN, ADMIN_SETTINGS, clientOf, signIn } from '../support/client';
import { foundClub, PASSWORD } from '../support/club';
import { freePort, launch, launchServer } from '../support/process';
import { embeddedStorage, scratchPath } from '../support/storage';
import { dialogsGone, fill, follow, inspect, LAPTOP, press, see, siteOf } from './browser';

// The steps of docs/handing-over.md.

const MEI = { email: 'mei@example.test', password: PASSWORD };
let site;
async function start(settings) {
  const server = await launchServer(settings);
  site = await siteOf(server, server.url);
  return server.url;
}
async function stop() {
  expect(site.pageErrors).toEqual([]);
  await site.close();
}
afterAll(() => site.close());

it('passes a club to its next secretary, to a new laptop, and on when she vanishes', async () => {
  const admin = await signIn(await start({ ...embeddedStorage(), ...ADMIN_SETTINGS }));
  const { name: oldName } = await admin.read('/accounts/me');
  const club = await foundClub(admin, ['Mei Chan', 'Bo']);
  const night = await club.played([[100], [90]]);
  const oldLink = await admin.make(`${club.path}/view-link`);

  const old = await site.openAs(admin, `${club.path}/desk`);
  await press(old, 'Invite Mei Chan');
  await old.getByLabel('Role').selectOption('secretary');
  await inspect(old, 'invite-player');
  await press(old, 'Make the link');
  const mei = await site.device(LAPTOP);
  await mei.goto(await old.getByLabel('Link', { exact: true }).inputValue());
  await see(mei, 'This invitation is for Mei Chan');
  await fill(mei, { Email: MEI.email, Password: MEI.password });
  await press(mei, 'Join');
  await follow(mei, 'Desk');

  await old.goto(`${site.origin}/account`);
  await press(old, 'Edit Mei Chan');
  await old.getByLabel(/^Administrator/).check();
  await press(old, 'Save');
  await dialogsGone(old);

  await mei.reload();
  await follow(mei, 'Access');
  await press(mei, `Remove ${oldName}`);
  await press(mei, 'Remove');
  await dialogsGone(mei);
  await follow(mei, 'Account');
  await press(mei, `Delete ${oldName}`);
  await see(mei, "This ends the club's view link.");
  await press(mei, 'Delete');
  await dialogsGone(mei);
  const file = scratchPath();
  const [saved] = await Promise.all([
    mei.waitForEvent('download'),
    press(mei, 'Download a backup'),
  ]);
  await saved.saveAs(file);
  await stop();

  const laptop = { ...embeddedStorage(), PORT: await freePort() };
  const run = async (...args) => (await launch(laptop, args).exited).output;
  expect(await run('restore', file)).toContain('Restored');
  expect(await run('reset-password')).toContain(`are:\n\n  ${MEI.email} (Mei Chan)\n`);
  const [resetLink] = (await run('reset-password', MEI.email)).match(/http:\S+/);
  const url = await start(laptop);
  const carriedOver = await signIn(url, MEI);
  expect((await carriedOver.read(`${club.path}/players/me`)).name).toBe('Mei Chan');
  expect((await carriedOver.read(`${night.path}/standings`)).standings).toHaveLength(2);
  await clientOf(url).post('/sessions', ADMIN).expect(401);
  await clientOf(url, oldLink.token).get(club.path).expect(401);

  const bo = await site.device(LAPTOP);
  await bo.goto(resetLink);
  await fill(bo, { Password: 'a password for a day' });
  await press(bo, 'Save and sign in');
  for (const link of ['Desk', 'Access']) await follow(bo, link);
  await carriedOver.get(club.path).expect(401);
  await press(bo, 'Invite someone');
  await bo.getByLabel('Player (optional)').selectOption('Bo');
  await press(bo, 'Make the link');
  await see(bo, 'An invitation for Bo as a member');
  expect(site.pageErrors).toEqual([]);
});

import { scoresIn } from '../support/backups';
import { ADMIN, ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { newStorage } from '../support/storage';
import { fill, follow, inspect, LAPTOP, openSite, PHONE, press, see } from './browser';

let site;
beforeAll(async () => (site = await openSite({ ...(await newStorage()), ...ADMIN_SETTINGS })));
afterEach(() => expect(site.pageErrors).toEqual([]));
afterAll(() => site.close());

async function openAs({ email, password }, device, path) {
  const page = await site.device(device);
  await page.goto(site.origin + path);
  await page.getByRole('alert').getByRole('link', { name: 'Sign in' }).click();
  await fill(page, { Email: email, Password: password });
  await press(page, 'Sign in');
  return page;
}

it('offers the administrator a backup of a closed night, and tells a secretary whom to ask', async () => {
  const club = await foundClub(await signIn(site.server.url), 2);
  await club.played([[120], [99]]);

  const secretary = await openAs(await club.join('secretary'), PHONE, `${club.path}/desk`);
  await see(secretary, 'No backup has been downloaded yet. Ask the administrator');
  expect(await secretary.getByRole('button', { name: 'Save a backup' }).count()).toBe(0);
  await inspect(secretary, 'backup-due');

  const admin = await openAs(ADMIN, LAPTOP, `${club.path}/calendar`);
  for (const link of ['Club night', 'Finish']) await follow(admin, link);
  const downloading = admin.waitForEvent('download');
  await press(admin, 'Save a backup');
  expect(scoresIn(await (await downloading).path())).toEqual([99, 120]);
  await see(admin, 'copy it to a USB stick');
  await inspect(admin, 'backup-saved');

  await follow(admin, 'Desk');
  await see(admin, 'A backup was last downloaded on');
  await inspect(admin, 'backup-desk');
  await club.played([[80], [90]]);
  await secretary.reload();
  await see(secretary, 'It lacks 1 closed night.');
});

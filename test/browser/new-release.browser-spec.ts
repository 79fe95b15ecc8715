import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { columns } from '../support/club';
import { launchServer } from '../support/process';
import { scratchPath } from '../support/storage';
import { follow, PHONE, press, see } from './browser';
import { cachesOf, seatedNight, untilControlled, useOfflineSite } from './offline-site';

const { site, admin, line } = useOfflineSite();

let upgraded;
afterAll(() => upgraded?.stop());

/** A second build, in which the scorer's page and the desk each have other words. Gives its command. */
async function buildNextRelease() {
  const root = scratchPath();
  for (const part of ['package.json', 'tsconfig.json', 'dist', 'web']) {
    cpSync(part, join(root, part), { recursive: true });
  }
  for (const part of ['node_modules', 'src', 'fonts']) symlinkSync(resolve(part), join(root, part));
  const reword = (file, from, to) => {
    const path = join(root, 'web/src', file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  };
  reword('scorer/sending-status.tsx', '} not sent`', '} to go`');
  reword('backups/backup-offer.tsx', 'No backup has been downloaded yet.', 'No backup so far.');
  await promisify(execFile)('npx', ['vite', 'build', 'web'], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return join(root, 'dist/src/main.js');
}

it('replaces the kept pages as a whole, reloads nothing by itself, and loses no turn', async () => {
  const nextRelease = await buildNextRelease();
  const { club, night } = await seatedNight(admin);
  const phone = await site.openAs(admin, `${night.path}/tables/1`, PHONE);
  phone.on('dialog', (question) => question.accept());
  await press(phone, 'Start, turn by turn');
  await see(phone, 'All sent');
  await untilControlled(phone);
  const [first] = await cachesOf(phone, 'pages');
  const oldTab = await phone.context().newPage();
  await oldTab.goto(`${site.origin}/licences.txt`);

  // While the server restarts, the proxy answers 502.
  await site.server.stop();
  for (const name of ['Sixes', '18']) await press(phone, name);
  await phone.reload();
  await see(phone, '1 not sent');
  await oldTab.goto(site.origin + club.path);
  await phone.evaluate(() => (window.isNotReloaded = true));

  // The turn stays unsent throughout, and the first try to fetch the release is cut short.
  line.dropping = /\/turns\/|desk-pages/;
  upgraded = await launchServer(site.server.settings, [], undefined, nextRelease);
  const update = () =>
    phone.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === 'installing') {
        await new Promise((changed) => (installing.onstatechange = changed));
      }
    });
  await update();
  line.set('down');
  const third = await phone.context().newPage();
  await third.goto(phone.url());
  await see(third, '1 not sent');

  line.dropping = /\/turns\//;
  line.set('up');
  await update();
  expect(await cachesOf(phone, 'pages')).toEqual([first, expect.any(String)]);
  for (const name of ['Fives', '10']) await press(phone, name);
  await see(phone, '2 not sent');
  expect(await phone.evaluate(() => window.isNotReloaded)).toBe(true);
  await third.close();

  // A tab of the old release still finds its own code, which the server no longer has.
  await oldTab.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
  await follow(oldTab, 'Desk');
  await see(oldTab, 'No backup has been downloaded yet.');
  await oldTab.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await press(oldTab, 'Load the new pages');
  await see(oldTab, 'No backup so far.');

  line.set('down');
  await phone.reload();
  await see(phone, '2 to go');
  line.dropping = /^$/;
  line.set('up');
  await see(phone, 'All sent');
  expect(columns((await admin.read(night.pad())).cards, 'score')).toEqual([[18], [10]]);
}, 300_000);

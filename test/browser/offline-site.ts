import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { embeddedStorage } from '../support/storage';
import { openLine } from './bad-line';
import { openSite } from './browser';

/** Gives the file's tests a site in a secure context, at the end of a line that they can cut. */
export function useOfflineSite() {
  const [site, admin, line] = [{}, {}, {}];
  beforeAll(async () => {
    await openLine(line);
    const env = { ...embeddedStorage(), ...ADMIN_SETTINGS, PUBLIC_URL: line.origin };
    Object.assign(site, await openSite(env));
    line.serverUrl = site.server.url;
    Object.assign(admin, await signIn(site.server.url));
  });
  afterEach(async () => {
    await site.closeDevices();
    line.set('up');
    expect(site.pageErrors).toEqual([]);
  });
  afterAll(async () => {
    line.close();
    await site.close();
  });
  return { site, admin, line };
}

export async function seatedNight(admin) {
  const club = await foundClub(admin, ['Ann', 'Bo']);
  const night = await club.tournament();
  await admin.put(`${night.path}/games/1/seating`, { tables: [{ table: 1, playerIds: club.ids }] });
  return { club, night };
}

export async function until(isSo) {
  while (!(await isSo())) await sleep(100);
}

export const untilControlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

/** The names of the browser's caches of one kind: 'pages' or 'answers'. */
export async function cachesOf(page, kind) {
  const names = await page.evaluate(() => caches.keys());
  return names.filter((name) => name.startsWith(`balut-${kind}`));
}

/** All the answers that the browser keeps, as one text. */
export async function keptText(page) {
  return page.evaluate(
    async (names) => {
      const texts = [];
      for (const name of names) {
        for (const kept of await (await caches.open(name)).matchAll())
          texts.push(await kept.text());
      }
      return texts.join('\n');
    },
    await cachesOf(page, 'answers'),
  );
}

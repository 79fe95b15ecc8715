import { existsSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../scripts/chromium-path.cjs';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { freePort, launchServer } from '../support/process';
import { embeddedStorage } from '../support/storage';

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1180, height: 760 } };

/** Unlike localhost it is no secure context, and so stands for a laptop on the club's wifi. */
const HOST = 'balut.test';

/** Where Debian's DejaVu is installed, pages are set in it alone. */
const FONTS = existsSync('/usr/share/fonts/truetype/dejavu') && {
  FONTCONFIG_FILE: join(__dirname, 'fonts.conf'),
};

/** A server, and a browser that reaches it over plain HTTP. */
export async function openSite(env, args = []) {
  const PORT = await freePort();
  const origin = env.PUBLIC_URL ?? `http://${HOST}:${PORT}`;
  const server = await launchServer({ ...env, PORT, PUBLIC_URL: origin }, args, []);
  return siteOf(server, origin);
}

/** A browser that finds the server at `origin`, and at any other origins, and nothing else. */
export async function siteOf(server, origin, ...others) {
  const origins = [origin, ...others];
  const rules = origins.map((each) => `MAP ${new URL(each).hostname} 127.0.0.1`).join(', ');
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    env: { ...FONTS, ...process.env },
    args: [`--host-resolver-rules=${rules}, MAP * ~NOTFOUND`, '--no-proxy-server'],
  });
  const pageErrors = [];
  const site = {
    server,
    origin,
    /** Script errors, breaches of the content policy, and requests to other hosts. */
    pageErrors,
    async device(options) {
      const page = await (await browser.newContext(options)).newPage();
      page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 40_000));
      page.on('pageerror', (error) => pageErrors.push(error.message));
      page.on(
        'console',
        (line) => /Content Security/.test(line.text()) && pageErrors.push(line.text()),
      );
      page.on(
        'request',
        (request) =>
          origins.some((each) => request.url().includes(each)) || pageErrors.push(request.url()),
      );
      return page;
    },
    /** A page on a device that is signed in as that client of the API. */
    async openAs({ token }, path, device = LAPTOP) {
      const session = { origin, localStorage: [{ name: 'balut-session', value: token }] };
      const page = await site.device({
        ...device,
        storageState: { cookies: [], origins: [session] },
      });
      await page.goto(origin + path);
      return page;
    },
    closeDevices: () => Promise.all(browser.contexts().map((context) => context.close())),
    async close() {
      await browser.close();
      await server.stop();
    },
  };
  return site;
}

/** Gives the file's tests one site, and its administrator. A test fails on any of its page errors. */
export function useSite() {
  const [site, admin] = [{}, {}];
  beforeAll(async () => {
    Object.assign(site, await openSite({ ...embeddedStorage(), ...ADMIN_SETTINGS }));
    Object.assign(admin, await signIn(site.server.url));
  });
  afterEach(() => expect(site.pageErrors).toEqual([]));
  afterAll(() => site.close());
  return { site, admin };
}

/** Clicks in the topmost dialog, if one is open. */
export async function press(page, name, role = 'button') {
  const within =
    (await page.getByRole('dialog').count()) > 0 ? page.getByRole('dialog').last() : page;
  // The scorer's keys take two taps in one place for a slip, if they are quicker than a person's.
  const delay = /\/tables?\b/.test(page.url()) ? 310 : 0;
  await within.getByRole(role, { name, exact: true }).click({ delay });
}

/** Holds up the page's writes, as a slow line does. Gives the way to let them go. */
export async function holdWrites(page) {
  let letGo;
  const isLetGo = new Promise((resolve) => (letGo = resolve));
  await page.route('**/api/**', async (route) => {
    if (route.request().method() !== 'GET') await isLetGo;
    await route.continue();
  });
  return letGo;
}

/** From inside the page: Playwright's own can miss an entry that was only just added. */
export const goBack = (page) => page.evaluate(() => history.back());

export const follow = (page, name) => press(page, name, 'link');
export const see = (page, text) => page.getByText(text).first().waitFor();
export const dialogsGone = (page) =>
  page.getByRole('dialog').first().waitFor({ state: 'detached' });

export async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).last().fill(String(value));
  }
}

/** A table's rows, each as its words with single spaces. */
export async function rowsOf(page, label) {
  const rows = page.getByRole('region', { name: label, exact: true }).locator('tbody tr');
  await rows.first().waitFor();
  return (await rows.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
}

/** Holds the page to axe and to its width, in light and dark. With SCREENSHOTS, saves it there too. */
export async function inspect(page, name) {
  await page.waitForFunction(
    () => document.querySelector('h1') && !document.body.innerText.includes('Loading…'),
  );
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect(
      serious.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} at ${nodes[0].html}`),
    ).toEqual([]);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`) });
    }
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect([name, width]).toEqual([name, page.viewportSize().width]);
}

// Opens pages in Chromium, on an emulated line, and sees when they show.
import { chromium } from 'playwright-core';
import { chromiumPath } from '../scripts/chromium-path.cjs';

/** Unlike localhost it is no secure context: there is no Brotli and no service worker. */
export const HOST = 'balut.test';
const BYTES_A_SECOND = 400_000 / 8;
const LINE = {
  offline: false,
  latency: 400,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

export const launchBrowser = () =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server'],
  });

/** With an empty cache and storage. */
export const newPhone = (browser) =>
  browser.newContext({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

/** Runs in the page. A timer set in an animation frame fires once that frame is painted. */
function noteWhenShown(selector) {
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      const found = performance.now();
      requestAnimationFrame(() => setTimeout(() => resolve({ found, painted: performance.now() })));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Runs in the page. What came from the cache took no request. */
function requestsUntil(moment) {
  return [
    ...performance.getEntriesByType('navigation'),
    ...performance.getEntriesByType('resource'),
  ]
    .filter(({ responseEnd, transferSize }) => responseEnd <= moment && transferSize > 0)
    .map(({ startTime, responseEnd, transferSize }) => ({ startTime, responseEnd, transferSize }));
}

/** The most requests of which each began only when the one before had ended. */
function mostInARow(requests) {
  let [count, freeFrom] = [0, 0];
  for (const { startTime, responseEnd } of requests.toSorted(
    (a, b) => a.responseEnd - b.responseEnd,
  )) {
    if (startTime >= freeFrom) [count, freeFrom] = [count + 1, responseEnd];
  }
  return count;
}

/** Opens the address in a new tab, and waits for the selector. */
export async function visit(phone, address, selector) {
  const page = await phone.newPage();
  const devTools = await phone.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', LINE);
  await page.addInitScript(noteWhenShown, selector);
  await page.goto(address, { waitUntil: 'commit' });
  const html = await page
    .locator(selector)
    .first()
    .evaluate((element) => element.outerHTML);
  const { found, painted } = await page.evaluate(() => window.shown);
  const requests = await page.evaluate(requestsUntil, found);
  await page.close();
  return {
    seconds: painted / 1000,
    kilobytes: requests.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
    requests: requests.length,
    inARow: mostInARow(requests),
    html,
  };
}

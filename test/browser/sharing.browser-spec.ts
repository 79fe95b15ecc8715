import { readFileSync } from 'node:fs';
import { foundClub, totals } from '../support/club';
import { inspect, LAPTOP, PHONE, press, see, siteOf, useSite } from './browser';

const { site, admin } = useSite();
let secure;
afterAll(() => secure?.close());

/** What the clipboard holds, found by pasting it. */
async function pasted(page) {
  const elsewhere = await page.context().newPage();
  await elsewhere.setContent('<textarea></textarea>');
  await elsewhere.getByRole('textbox').press('ControlOrMeta+V');
  const text = await elsewhere.getByRole('textbox').inputValue();
  await elsewhere.close();
  return text;
}

it('offers a closed night to copy, to download and to hold, over plain HTTP', async () => {
  const club = await foundClub(admin, ['Mei Chan', 'Tom & Co', 'Nok']);
  const night = await club.tournament();
  await admin.put(night.pad(), totals(club.ids, [120, 99, 80])).expect(201);
  const narrow = { ...PHONE, viewport: { width: 320, height: 700 } };
  const page = await site.openAs(admin, `${night.path}/finish`, narrow);
  expect(await page.evaluate(() => 'clipboard' in navigator || 'share' in navigator)).toBe(false);
  await press(page, 'Close the tournament');
  await see(page, 'Tell the club who won');
  await page.locator('button.primary:focus', { hasText: 'Share' }).waitFor();
  await inspect(page, 'share-offer');
  await page.getByRole('button', { name: 'Share the result' }).last().click();

  await page.waitForFunction(() => document.querySelector('dialog img')?.naturalWidth === 1080);
  await see(page, 'Press and hold the picture');
  await inspect(page, 'share-phone');
  const downloading = page.waitForEvent('download');
  await press(page, 'Download the picture', 'link');
  const file = await downloading;
  expect(file.suggestedFilename()).toBe('club-night-2026-03-05.png');
  expect(readFileSync(await file.path()).toString('latin1', 1, 4)).toBe('PNG');

  const text = (await admin.get(`${night.path}/summary.txt`)).text.trim();
  await press(page, 'Copy the text');
  await see(page, 'The text is copied.');
  await inspect(page, 'share-copied');
  expect(await pasted(page)).toBe(text);
  const address = await page.getByRole('link', { name: 'WhatsApp' }).getAttribute('href');
  expect(new URL(address).searchParams.get('text')).toBe(text);

  await page.evaluate(() => (document.execCommand = () => false));
  await press(page, 'Copy the text');
  await see(page, 'The text could not be copied.');
});

it('copies the picture, and opens the share sheet straight from the tap, on localhost', async () => {
  const night = await (await foundClub(admin, ['Ann', 'Bo'])).played([[120], [99]]);
  const keptRunning = { ...site.server, stop: () => undefined };
  secure = await siteOf(keptRunning, site.origin.replace('balut.test', 'localhost'));
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await secure.openAs(admin, night.path, { ...LAPTOP, permissions });
  // Chromium has no share sheet on Linux.
  await page.addInitScript(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      window.sent.push([window.event?.type, text ?? files[0].type]);
      if (text) throw new DOMException('', 'NotAllowedError');
    };
  });
  await page.reload();
  await press(page, 'Share the result');

  await press(page, 'Copy the picture');
  await see(page, 'The picture is copied.');
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types).toEqual(['image/png']);
  await inspect(page, 'share-laptop');

  await press(page, 'Send the picture');
  await press(page, 'Send the text');
  await see(page, 'The text could not be sent.');
  expect(await page.evaluate(() => window.sent)).toEqual([
    ['click', 'image/png'],
    ['click', expect.stringContaining('🥇 Ann: 120')],
  ]);
  expect(secure.pageErrors).toEqual([]);
});

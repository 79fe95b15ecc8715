import { once } from 'node:events';
import { createServer } from 'node:http';
import { foundClub } from '../support/club';
import { disc, giveCrest } from '../support/crests';
import { dialogsGone, follow, inspect, LAPTOP, PHONE, press, see, useSite } from './browser';

const { site, admin } = useSite();
const NAMES = ['Mei Chan', 'Søren Ødegård-Bækgaard the Younger', 'สมชาย ใจดี', 'Tom Whitlock'];

async function strangerAt(path) {
  const page = await site.device(PHONE);
  await page.goto(site.origin + path);
  return page;
}

// First, since it counts the server's public clubs.
it('gives a stranger the sign-in page, then the one public club, then a list', async () => {
  const hidden = await foundClub(admin, 0, { name: 'Hidden Club' });
  await (await strangerAt('/')).waitForURL('**/sign-in');

  const peak = await foundClub(admin, 0, { slug: 'peak', name: 'Peak Club', visibility: 'public' });
  const page = await site.device(PHONE);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(site.origin);
  await page.getByRole('heading', { name: 'Peak Club' }).waitFor();
  expect(page.url()).toBe(site.origin + peak.path);
  expect(asked.filter((url) => url.includes('public-clubs'))).toEqual([]);

  // Somebody with a view link gets their own club, and is told when the link has ended.
  const { token } = await admin.make(`${hidden.path}/view-link`);
  const member = await strangerAt(`/view#${token}`);
  await member.waitForURL(`**${hidden.path}`);
  await member.goto(site.origin);
  await member.waitForURL(`**${hidden.path}`);
  await admin.delete(`${hidden.path}/view-link`).expect(204);
  for (let visit = 1; visit <= 2; visit++) {
    await member.goto(site.origin);
    await see(member, 'This view link has been replaced');
    await member.getByRole('link', { name: 'Peak Club' }).waitFor();
  }

  await foundClub(admin, 0, { name: 'ชมรม เชียงใหม่', visibility: 'public' });
  await foundClub(admin, 0, { name: 'Harbour Lights Balut Club', visibility: 'public' });
  await giveCrest(admin, peak, 'black');
  await page.goto(site.origin);
  await page.locator('img.crest').waitFor();
  await inspect(page, 'front-page');
  expect(await page.locator('main li span').allInnerTexts()).toEqual([
    'Harbour Lights Balut Club',
    'Peak Club',
    'ชมรม เชียงใหม่',
  ]);
  await follow(page, 'Sign in to your club');
  await page.getByLabel('Password').waitFor();
});

it('takes a crest at the desk, and asks before it replaces or removes one', async () => {
  const club = await foundClub(admin, 0, { name: 'Harbour Lights' });
  const stored = async () => (await admin.read(club.path)).crest;
  const desk = await site.openAs(admin, `${club.path}/desk/settings`);
  const choose = (name, mimeType, content) =>
    desk
      .getByLabel(/^Choose an?(other)? picture/)
      .setInputFiles({ name, mimeType, buffer: Buffer.from(content) });

  await choose('crest.pdf', 'application/pdf', '%PDF-1.7');
  await see(desk, 'This is a PDF.');
  const another = await disc('red').png().toBuffer();
  await choose('huge.png', 'image/png', Buffer.concat([another], 21 * 2 ** 20));
  await see(desk, '20 MB at most');
  await choose('torn.svg', 'image/svg+xml', '<svg');
  await see(desk, 'This SVG drawing cannot be read.');
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><path d="M0 10 10 0l10 10z" style="fill:#123"/></svg>';
  await choose('logo.svg', 'image/svg+xml', svg);
  const shown = desk.locator('header img.crest');
  expect(await shown.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(256);
  await inspect(desk, 'crest');
  const first = await stored();

  await choose('notes.png', 'image/png', 'No picture');
  await see(desk, 'A crest is a PNG, JPEG, WebP, GIF or SVG picture.');
  await choose('torn.png', 'image/png', another.subarray(0, 12));
  await see(desk, 'This picture is damaged');
  expect(await desk.getByRole('dialog').count()).toBe(0);

  await choose('red.png', 'image/png', another);
  const pictured = (name) => desk.getByRole('figure', { name }).locator('img').getAttribute('src');
  expect(await pictured('Old crest')).toBe(await shown.getAttribute('src'));
  expect(await pictured('New crest')).not.toBe(await pictured('Old crest'));
  await inspect(desk, 'crest-question');
  const [copy] = await Promise.all([
    desk.waitForEvent('download'),
    press(desk, 'Save a copy first'),
  ]);
  expect(copy.suggestedFilename()).toBe('crest.png');
  await press(desk, 'Keep the old crest');
  await dialogsGone(desk);
  expect(await stored()).toBe(first);
  const before = await shown.getAttribute('src');
  await choose('red.png', 'image/png', another);
  await press(desk, 'Use the new crest');
  await desk.locator(`header img.crest:not([src="${before}"])`).waitFor();
  expect(await stored()).not.toBe(first);

  await press(desk, 'Remove the crest');
  await press(desk, 'Remove the crest');
  await desk.locator('header svg.crest text').waitFor();
  expect(await stored()).toBeNull();
});

it('says what an address may hold, before it asks to change it', async () => {
  const club = await foundClub(admin, 0);
  const desk = await site.openAs(admin, `${club.path}/desk/settings`);
  await desk.getByLabel('Address', { exact: true }).fill('KBT Klub');
  await desk.keyboard.press('Enter');
  await see(desk, '"Address" takes only small letters');
  expect(await desk.getByRole('dialog').count()).toBe(0);
});

it("gives the line for the club's website, where the Shield alone shows in a frame", async () => {
  const club = await foundClub(admin, NAMES, { name: 'Harbour Lights Balut Club' });
  const { id: seasonId } = await club.season();
  await club.played([[120], [110], [100], [90]], { seasonId });
  await club.played([[99], [131], [80], [70]], { seasonId, date: '2026-04-02' });
  const desk = await site.openAs(admin, `${club.path}/desk/publish`);
  await see(desk, 'Yours is for members only');
  expect(await desk.locator('iframe').count()).toBe(0);

  await admin.patch(club.path, { visibility: 'public' }).expect(200);
  await desk.reload();
  await desk.locator('iframe[src*="top=5&"][height="366"]').waitFor();
  await desk.getByLabel('Players', { exact: true }).selectOption('3');
  await desk.frameLocator('iframe').getByText('Mei Chan').waitFor();
  await desk.getByLabel('The line for your website').scrollIntoViewIfNeeded();
  await inspect(desk, 'embed-maker');
  const line = await desk.getByLabel('The line for your website').inputValue();

  const website = createServer((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(`${line}<iframe name="home" src="${site.origin}${club.path}"></iframe>`);
  }).listen(0, '127.0.0.1');
  await once(website, 'listening');
  // Not `site.device`'s page, which counts another origin and a refused frame as errors.
  const visitor = await (await site.device(LAPTOP)).context().newPage();
  try {
    await visitor.goto(`http://${new URL(site.origin).hostname}:${website.address().port}`);
  } finally {
    website.close();
  }
  const [shield, home] = visitor.mainFrame().childFrames();
  expect(home.url()).toMatch(/^chrome-error:/);
  expect(await shield.locator('tbody .value').allInnerTexts()).toEqual([
    '120.50',
    '109.50',
    '90.00',
  ]);
  for (const width of [240, 1180]) {
    await visitor.setViewportSize({ width, height: 600 });
    const overflow = await shield.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
    expect(overflow).toEqual([0, 0]);
  }
  const [tab] = await Promise.all([
    visitor.context().waitForEvent('page'),
    shield.getByText('The whole table').click(),
  ]);
  await tab.waitForURL(`${site.origin}${club.path}/shield?*`);

  const alone = await strangerAt(`/embed/${club.slug}?theme=auto`);
  await inspect(alone, 'embed');
});

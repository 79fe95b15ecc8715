import { randomBytes } from 'node:crypto';
import { disc, drawing, giveCrest, putCrest } from '../support/crests';
import { useServer } from '../support/server';

const sharp = requireOnce('sharp');
const server = useServer();

const read = async (club) => (await server.admin.get(`${club.path}/crest.png`).expect(200)).body;

async function crestOf(file) {
  const club = await server.club();
  await putCrest(server.admin, club, await file).expect(200);
  return read(club);
}

/** The nearest of a few colours, since a palette shifts them a little. */
async function colourAt(png, x, y) {
  const pixels = await sharp(png).ensureAlpha().raw().toBuffer();
  const [red, green, blue, alpha] = pixels.subarray((y * 256 + x) * 4);
  if (alpha < 20) return 'clear';
  const named = {
    red: [255, 0, 0],
    blue: [0, 128, 224],
    black: [0, 0, 0],
    white: [255, 255, 255],
    green: [23, 64, 47],
    gold: [200, 160, 64],
  };
  const distance = (name) => Math.hypot(...[red, green, blue].map((v, i) => v - named[name][i]));
  return Object.keys(named).sort((a, b) => distance(a) - distance(b))[0];
}

const RED_THEN_BLUE =
  '<path d="M0 0h50v100H0z" fill="red"/><path d="M50 0h50v100H50z" fill="#0080e0"/>';

it('is added, replaced and removed, and the log says so', async () => {
  const { admin } = server;
  const club = await server.club();
  const stated = async () => (await admin.read(club.path)).crest;
  expect(await stated()).toBeNull();
  await admin.get(`${club.path}/crest.png`).expect(404);

  const first = await giveCrest(admin, club);
  expect(await giveCrest(admin, club)).toBe(first);
  await admin.patch(club.path, { name: 'Renamed' }).expect(200);
  expect(await stated()).toBe(first);
  const { headers } = await admin.get(`${club.path}/crest.png`).expect('content-type', 'image/png');
  const reread = () => admin.get(`${club.path}/crest.png`).set('if-none-match', headers.etag);
  await reread().expect(304);

  expect(await giveCrest(admin, club, 'red')).not.toBe(first);
  await reread().expect(200);

  await admin.delete(`${club.path}/crest`).expect(204);
  await admin.delete(`${club.path}/crest`).expect(204);
  expect(await stated()).toBeNull();
  await reread().expect(404);
  const { items } = await admin.read(`${club.path}/log`);
  expect(items.map(({ action }) => action).filter((action) => /^crest/.test(action))).toEqual([
    'crest.removed',
    'crest.replaced',
    'crest.added',
  ]);
});

it('goes with its club', async () => {
  const club = await server.club();
  await giveCrest(server.admin, club);
  const { id } = await server.admin.read(club.path);
  await server.admin.delete(`${club.path}?force=true`).expect(204);
  expect(await server.sql('SELECT 1 FROM crests WHERE club_id = $1', [id])).toEqual([]);
});

it.each([
  ['PNG', (picture) => picture.png()],
  ['16-bit PNG', (picture) => picture.toColourspace('rgb16').png()],
  ['JPEG', (picture) => picture.jpeg()],
  ["printer's JPEG", (picture) => picture.toColourspace('cmyk').jpeg()],
  ['WebP', (picture) => picture.webp()],
  ['GIF', (picture) => picture.gif()],
])('is made from a %s', async (_, save) => {
  const png = await crestOf(save(drawing(RED_THEN_BLUE)).toBuffer());
  expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 256, height: 256 });
  expect([await colourAt(png, 60, 128), await colourAt(png, 200, 128)]).toEqual(['red', 'blue']);
});

it('is made from a picture in greys, a single pixel or a thin line', async () => {
  const grey = await crestOf(disc('black').toColourspace('b-w').png().toBuffer());
  expect(await colourAt(grey, 128, 128)).toBe('black');
  const dot = await crestOf(drawing(RED_THEN_BLUE, 1, 1).png().toBuffer());
  expect(await colourAt(dot, 128, 128)).toBe('red');
  const line = await crestOf(drawing(RED_THEN_BLUE, 5000, 1).png().toBuffer());
  expect(await sharp(line).metadata()).toMatchObject({ width: 256, height: 256 });
});

it("stands a phone's photo upright, and keeps nothing of where it was taken", async () => {
  const photo = drawing(RED_THEN_BLUE)
    .withExif({ IFD0: { Artist: 'Mei Chan' }, IFD3: { GPSLatitude: '13/1 45/1 0/1' } })
    .withMetadata({ orientation: 6 });
  const png = await crestOf(photo.jpeg().toBuffer());
  expect([await colourAt(png, 128, 60), await colourAt(png, 128, 200)]).toEqual(['red', 'blue']);
  expect(png.toString('latin1')).not.toMatch(/Mei Chan|eXIf|iCCP|[tiz][ET]Xt/);
});

it.each([
  ['black', 'white'],
  ['white', 'green'],
])('puts a %s drawing on %s, so that it shows on any page', async (ink, ground) => {
  const png = await crestOf(disc(ink).png().toBuffer());
  expect([await colourAt(png, 128, 128), await colourAt(png, 30, 30)]).toEqual([ink, ground]);
});

it('leaves clear the ground of a drawing that shows by itself, and cuts off its margin', async () => {
  const png = await crestOf(disc('#c8a040').png().toBuffer());
  expect([await colourAt(png, 128, 8), await colourAt(png, 20, 20)]).toEqual(['gold', 'clear']);
});

it('comes back as it was from a saved copy', async () => {
  const again = await crestOf(crestOf(disc('black').png().toBuffer()));
  expect([await colourAt(again, 128, 128), await colourAt(again, 128, 5)]).toEqual([
    'black',
    'white',
  ]);
});

it('is small even where the picture is all noise', async () => {
  const raw = { width: 256, height: 256, channels: 3 };
  const png = await crestOf(
    sharp(randomBytes(256 * 256 * 3), { raw })
      .png()
      .toBuffer(),
  );
  expect(png.length).toBeLessThan(34_000);
});

it.each([
  ['nothing', () => Buffer.alloc(0), 422, /empty/],
  ['a PDF', () => Buffer.from('%PDF-1.7\n'), 422, /is a PDF/],
  ['a HEIC photo', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0'), 422, /HEIC photo. Export it/],
  ['an SVG', () => Buffer.from('<?xml version="1.0"?><svg width="9" height="9"/>'), 422, /an SVG/],
  ['a TIFF', () => disc('red').tiff().toBuffer(), 422, /PNG, JPEG, WebP or GIF/],
  ['a blank picture', () => drawing('').png().toBuffer(), 422, /blank/],
  ['half a PNG', async () => (await disc('red').png().toBuffer()).subarray(0, 500), 422, /damaged/],
  [
    'half a JPEG',
    async () => (await disc('red').jpeg().toBuffer()).subarray(0, -200),
    422,
    /damaged/,
  ],
  ['a wide PNG', () => drawing(RED_THEN_BLUE, 5001, 2).png().toBuffer(), 413, /5,000 pixels/],
  [
    'a wide progressive JPEG',
    () => drawing('', 5001, 2).jpeg({ progressive: true }).toBuffer(),
    413,
    /5,000/,
  ],
  ['a tall JPEG', () => drawing(RED_THEN_BLUE, 2, 10_001).jpeg().toBuffer(), 413, /10,000 pixels/],
])('refuses %s, and keeps the crest that it has', async (_, make, status, words) => {
  const club = await server.club();
  const crest = await giveCrest(server.admin, club);
  const { body } = await putCrest(server.admin, club, await make()).expect(status);
  expect(body.detail).toMatch(words);
  expect(await server.admin.read(club.path)).toMatchObject({ crest });
});

import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { launch } from '../support/process';
import { downloadSite } from '../support/published-site';
import { serve } from '../support/server';
import { newStorage, scratchPath } from '../support/storage';

let storage, club, gone;

/** The embedded database opens in one process at a time, so the server stops again. */
async function withServer(work) {
  const server = await serve({ ...storage, ...ADMIN_SETTINGS });
  try {
    return await work(await signIn(server.url));
  } finally {
    await server.stop();
  }
}

const publish = (...args) => launch(storage, ['publish', ...args]).exited;
const refused = (words) => ({ code: 1, output: expect.stringContaining(words) });

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

function folderWith(files) {
  const folder = scratchPath();
  for (const name of ['.git', 'answers', 'assets'])
    mkdirSync(join(folder, name), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return folder;
}

beforeAll(async () => {
  storage = await newStorage();
  await withServer(async (admin) => {
    club = await foundClub(admin, ['Ann Gone', 'Bo'], { slug: 'harbour' });
    await club.played([[100], [90]]);
    gone = await club.played([[70], [90]], { name: 'Mistaken night', date: '2026-04-01' });
  });
});

it("writes the zip's files, which a web server may read", async () => {
  const folder = join(scratchPath(), 'www');
  expect(await publish(folder)).toMatchObject({ code: 0 });
  const written = filesIn(folder);
  const modes = ['..', '.', 'answers', 'index.html'].map(
    (path) => statSync(join(folder, path)).mode & 0o777,
  );
  expect(modes).toEqual([0o755, 0o755, 0o755, 0o644]);

  const zipped = await withServer(async (admin) => {
    expect(await admin.read(`${club.path}/publishing`)).toMatchObject({ hasChanged: false });
    return downloadSite(admin, club);
  });
  expect(Object.keys(written).sort()).toEqual(Object.keys(zipped).sort());
  // Only index.html says when it was made, and the list has its checksum.
  const differing = Object.keys(zipped).filter((path) => String(zipped[path]) !== written[path]);
  expect(differing).toEqual(['index.html', 'balut-club.json']);
});

it.each([
  ['index.html', 'Our own page'],
  ['answers/club.js', 'Our own script'],
  ['balut-club.json', '{"files":[{"path":"../elsewhere","crc":0}]}'],
])("changes nothing in a folder that has somebody else's %s", async (path, text) => {
  const folder = folderWith({ [path]: text });
  expect(await publish(folder)).toEqual(refused('was not written by this command'));
  expect(filesIn(folder)).toEqual({ [path]: text });
});

describe('a folder that it has written before', () => {
  let written;
  beforeAll(async () => {
    const folder = scratchPath();
    await publish(folder);
    written = filesIn(folder);
  });

  async function expectRefusal(folder, path) {
    const before = filesIn(folder);
    expect(await publish(folder)).toEqual(refused(`${join(folder, path)} was not written`));
    expect(filesIn(folder)).toEqual(before);
  }

  it('keeps a file that has since been put in place of its own', async () => {
    await expectRefusal(folderWith({ ...written, 'licences.txt': 'Ours' }), 'licences.txt');
  });

  it("keeps somebody else's file that the list names", async () => {
    const list = JSON.parse(written['balut-club.json']);
    list.files.push({ path: 'assets/logo.svg', crc: 1 });
    const foreign = { 'balut-club.json': JSON.stringify(list), 'assets/logo.svg': 'Ours' };
    await expectRefusal(folderWith({ ...written, ...foreign }), 'assets/logo.svg');
  });

  it('follows no link to another folder', async () => {
    const [folder, elsewhere] = [folderWith(written), scratchPath()];
    renameSync(join(folder, 'answers'), elsewhere);
    symlinkSync(elsewhere, join(folder, 'answers'));
    await expectRefusal(folder, 'answers');
  });

  it("writes through no link, and knows its files with Windows' ends of lines", async () => {
    const page = written['index.html'].replaceAll('\n', '\r\n');
    const folder = folderWith({ ...written, 'index.html': page });
    const elsewhere = folderWith({ 'notes.txt': 'Ours' });
    symlinkSync(join(elsewhere, 'notes.txt'), join(folder, 'balut-club.unfinished'));
    expect(await publish(folder)).toMatchObject({ code: 0 });
    expect(filesIn(elsewhere)).toEqual({ 'notes.txt': 'Ours' });
  });
});

it("removes its own stale files and no others, and will not replace another club's site", async () => {
  const foreign = { CNAME: 'balut.example', '.git/HEAD': 'main', 'answers/quiz.js': 'ours' };
  const folder = folderWith(foreign);
  expect(await publish(folder)).toMatchObject({ code: 0 });
  expect(JSON.stringify(filesIn(folder))).toMatch(/Ann Gone.*Mistaken night/);

  await withServer(async (admin) => {
    await admin.make(`/players/${club.ids[0]}/anonymise`, {});
    await admin.delete(`${gone.path}?force=true`).expect(204);
    await foundClub(admin, 0, { slug: 'other' });
  });
  expect(await publish(folder)).toEqual(refused('Name one with --club: harbour, other.'));
  expect(await publish(folder, '--club', 'other')).toEqual(refused("another club's site"));
  expect(await publish(folder, '--club', 'harbour')).toMatchObject({ code: 0 });
  expect(filesIn(folder)).toMatchObject(foreign);
  expect(JSON.stringify(filesIn(folder))).not.toMatch(/Ann Gone|Mistaken night/);
});

it('refuses a zip past its limit, and names the command, which has none', async () => {
  await withServer(async (admin) => {
    const large = await foundClub(admin, 0, { slug: 'large' });
    const roster = ['Name', ...Array.from({ length: 3001 }, (_, index) => `Player ${index}`)];
    await admin.make(`${large.path}/imports/players`, roster.join('\n'));
    const { body } = await admin.get(`${large.path}/site.zip`).expect(413);
    expect(body.detail).toMatch(
      /3,000 players at most, and this one has 3,001.*balut-club publish/,
    );
  });
  expect(await publish(scratchPath(), '--club', 'large')).toMatchObject({ code: 0 });
});

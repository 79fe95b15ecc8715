import { randomUUID } from 'node:crypto';
import { omit, unescape } from 'es-toolkit';
import supertest from 'supertest';
import { giveCrest } from '../support/crests';
import { useServer } from '../support/server';

const SITE = 'https://balut.example';
const server = useServer({ PUBLIC_URL: SITE });
const PUBLIC = { visibility: 'public' };
const ODD_NAME = `$& $' "><img src=x> & Co`;

const visit = (path) => supertest(server.url).get(path);

async function previewAt(path) {
  const { text } = await visit(path).expect(200);
  const tags = text.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)">/g);
  return {
    title: unescape(/<title>(.*)<\/title>/.exec(text)[1]),
    ...Object.fromEntries([...tags].map(([, name, content]) => [name, unescape(content)])),
  };
}

async function wholeAnswer(path) {
  const { status, headers, text } = await visit(path);
  return { status, text, headers: omit(headers, ['date']) };
}

// First, since it counts the server's public clubs.
describe('the front page', () => {
  const listed = async () => (await server.anyone.read('/public-clubs')).items;

  it('is nobody, then the one public club, then a list', async () => {
    const empty = await wholeAnswer('/');
    await server.club(0, { name: 'Hidden' });
    expect(await wholeAnswer('/')).toEqual(empty);
    expect(await listed()).toEqual([]);

    const peak = await server.club(0, { ...PUBLIC, slug: 'peak', name: 'Peak' });
    expect(await previewAt('/')).toEqual({ ...(await previewAt(peak.path)), 'front-club': 'peak' });

    const crest = await giveCrest(server.admin, peak);
    await server.club(0, { ...PUBLIC, slug: 'bay', name: 'Bay' });
    expect(await previewAt('/')).not.toHaveProperty('front-club');
    expect(await listed()).toEqual([
      { slug: 'bay', name: 'Bay', crest: null },
      { slug: 'peak', name: 'Peak', crest },
    ]);
  });
});

describe('a link preview', () => {
  it("names each of a public club's pages, and shows its crest", async () => {
    const club = await server.club(['Mei Chan'], PUBLIC);
    const night = await club.tournament();
    expect(await previewAt(club.path)).not.toHaveProperty('og:image');
    const crest = await giveCrest(server.admin, club);
    const titles = {
      [club.path]: 'Test Club',
      [`${club.path}/shield`]: 'The Shield · Test Club',
      [`${club.path}/calendar`]: 'Nights · Test Club',
      [`${club.path}/players`]: 'Players · Test Club',
      [`${club.path}/players/${club.ids[0]}`]: 'Mei Chan · Test Club',
      [`${club.path}/honours`]: 'Honours · Test Club',
      [night.path]: 'Club night, Thursday 5 March 2026 · Test Club',
      [`${night.path}/seats`]: 'Club night, Thursday 5 March 2026 · Test Club',
    };
    const picture = `/api/v1${club.path}/crest.png?v=${crest}`;
    for (const [path, title] of Object.entries(titles)) {
      const preview = await previewAt(`${path}?from=chat`);
      expect(preview).toMatchObject({ title, 'og:title': title, 'og:url': SITE + path });
      expect(preview['og:image']).toBe(SITE + picture);
      expect(preview).not.toHaveProperty('robots');
    }
    await visit(picture).expect(200).expect('content-type', 'image/png');
    expect(await previewAt(`${club.path}/desk`)).toMatchObject({ robots: 'noindex' });
  });

  it("names a closed night's winner, shows its picture, and follows a reopening", async () => {
    const club = await server.club(['Mei Chan', 'Tom'], PUBLIC);
    const night = await club.played([
      [120, 101],
      [99, 98],
    ]);
    const preview = await previewAt(night.path);
    expect(preview['og:description']).toBe('Mei Chan won with 221.');
    expect(preview['og:image']).toContain(`${SITE}/api/v1${night.path}/summary.png?`);
    await visit(preview['og:image'].replace(SITE, ''))
      .expect(200)
      .expect('content-type', 'image/png');

    await server.admin.patch(`/players/${club.ids[0]}`, { name: 'Mei Lim' }).expect(200);
    expect((await previewAt(night.path))['og:description']).toBe('Mei Lim won with 221.');
    await server.admin.make(`${night.path}/reopen`);
    expect((await visit(night.path)).text).not.toMatch(/Mei|summary\.png/);
  });

  it('names all who share a win, and a team before its players', async () => {
    const club = await server.club(['Ada', 'Ben', 'Cy', 'Di'], PUBLIC);
    const tied = await club.played([[100], [100], [90]]);
    expect((await previewAt(tied.path))['og:description']).toMatch(
      /^(Ada and Ben|Ben and Ada) shared the win with 100\.$/,
    );
    const entries = club.ids.map((playerId, seat) => ({
      playerId,
      team: seat < 2 ? 'Bay' : 'Peak',
    }));
    const match = await club.played([[130], [60], [100], [101]], { entries });
    expect((await previewAt(match.path))['og:description']).toBe(
      'Peak won with 201. Best player: Ada.',
    );
  });

  it('names the best player, as the picture does, where a team had no rival', async () => {
    const club = await server.club(['Ada', 'Ben', 'Cy'], PUBLIC);
    const entries = club.ids.map((playerId, seat) => ({ playerId, team: seat ? 'Bay' : null }));
    const night = await club.played([[130], [60], [50]], { entries });
    expect((await previewAt(night.path))['og:description']).toBe('Ada won with 130.');
  });

  it('keeps what people typed as text', async () => {
    const club = await server.club([ODD_NAME, 'Tom'], { ...PUBLIC, name: ODD_NAME });
    const night = await club.played([[120], [99]], { name: ODD_NAME });
    expect(await previewAt(night.path)).toMatchObject({
      title: `${ODD_NAME}, Thursday 5 March 2026 · ${ODD_NAME}`,
      'og:description': `${ODD_NAME} won with 120.`,
    });
    expect((await visit(night.path)).text).not.toContain('<img');
  });

  it("is not given for a player under another club's address", async () => {
    const [open, hidden] = [await server.club(0, PUBLIC), await server.club(1)];
    expect(await wholeAnswer(`${open.path}/players/${hidden.ids[0]}`)).toEqual(
      await wholeAnswer(`${open.path}/players/${randomUUID()}`),
    );
  });

  it('is left out where the database fails, and the page still comes', async () => {
    const club = await server.club(0, PUBLIC);
    await server.sql('ALTER TABLE clubs RENAME TO clubs_away');
    const preview = await previewAt(club.path).finally(() =>
      server.sql('ALTER TABLE clubs_away RENAME TO clubs'),
    );
    expect(preview.title).toBe('Balut Club');
    expect(preview).not.toHaveProperty('robots');
  });
});

it('answers for a club that has gone members-only just as for one that is not there', async () => {
  const club = await server.club(2, PUBLIC);
  const night = await club.played([[120], [99]], { seasonId: (await club.season()).id });
  const pages = (slug, playerId, nightId) => [
    `/clubs/${slug}`,
    `/clubs/${slug}/shield`,
    `/clubs/${slug}/players/${playerId}`,
    `/tournaments/${nightId}`,
    `/embed/${slug}`,
    `/embed/${slug}?top=wrong`,
  ];
  const own = pages(club.slug, club.ids[0], night.id);
  const absent = pages('nowhere', randomUUID(), randomUUID());
  const tags = [];
  for (const path of own.slice(0, -1)) {
    const { headers } = await visit(path).expect(200).expect('cache-control', 'private, no-cache');
    await visit(path).set('if-none-match', headers.etag).expect(304);
    tags.push([path, headers.etag]);
  }

  await server.admin.patch(club.path, { visibility: 'members' }).expect(200);
  for (const [index, path] of own.entries())
    expect(await wholeAnswer(path)).toEqual(await wholeAnswer(absent[index]));
  for (const [path, etag] of tags)
    expect((await visit(path).set('if-none-match', etag)).status).not.toBe(304);
  expect(await previewAt(club.path)).toMatchObject({ robots: 'noindex' });
});

describe('the embedded Shield', () => {
  const textOf = (html) =>
    unescape(html.replace(/<[^>]*>/g, ' '))
      .replace(/\s+/g, ' ')
      .trim();
  async function embedded(club, query = '') {
    const { text } = await visit(`/embed/${club.slug}${query}`).expect(200);
    const rows = text.match(/<tr( class="leader")?><td.*?<\/tr>/gs) ?? [];
    return { html: text, rows: rows.map(textOf), words: textOf(text.split('<body>')[1]) };
  }

  it("has the Shield's first rows and the last winner, and follows each night", async () => {
    const club = await server.club(['Ada', 'Ben', 'Cy', ODD_NAME], { ...PUBLIC, name: ODD_NAME });
    expect((await embedded(club)).words).toContain('The Shield begins when');
    const { id: seasonId } = await club.season(undefined, { name: ODD_NAME });
    await club.played([[120], [100], [100], [90]], { seasonId });
    const cut = await embedded(club, '?top=2&utm_source=builder');
    expect(cut.rows).toEqual(['1 Ada 1 120.00', expect.stringMatching(/^2 (Ben|Cy) 1 100.00$/)]);
    expect(cut.words).toMatch(/5 March 2026 Ada won with 120\. 1 more in place 2/);

    await club.played([[60], [101], [50], [170]], { seasonId, name: ODD_NAME, date: '2026-04-02' });
    const { rows, html } = await embedded(club);
    expect(rows).toEqual([
      `1 ${ODD_NAME} ▲3 2 130.00`,
      '2 Ben 2 100.50',
      '3 Ada ▼2 2 90.00',
      '4 Cy ▼2 2 75.00',
    ]);
    expect(html).not.toMatch(/<img|<script/);
    expect((await embedded(club, '?night=false')).words).not.toContain('won with');
  });

  it('tells namesakes apart, with no member number', async () => {
    const namesakes = ['Z7', 'Z9'].map((memberNo) => ({ name: 'Ann', memberNo }));
    const club = await server.club(namesakes, PUBLIC);
    await club.played([[90], [120]], { seasonId: (await club.season({ method: 'total' })).id });
    const [loser, winner] = club.ids.map((id) => club.ids.toSorted().indexOf(id) + 1);
    expect((await embedded(club)).rows).toEqual([
      `1 Ann (${winner} of 2) 1 120`,
      `2 Ann (${loser} of 2) 1 90`,
    ]);
  });

  it('is the only page that may be framed, and says what is wrong with its address', async () => {
    const club = await server.club(0, PUBLIC);
    const policyAt = async (path) => (await visit(path)).headers['content-security-policy'];
    expect(await policyAt(`/embed/${club.slug}`)).toMatch(/^default-src 'none'; (?!.*ancestors)/);
    for (const path of [club.path, '/embed', `/embed/${club.slug}/desk`, '/sign-in?/embed/x'])
      expect(await policyAt(path)).toContain("frame-ancestors 'none'");
    await visit('/embed/nowhere').expect(404, /no such public club/);
    await visit(`/embed/${club.slug}?top=0`).expect(422, /a whole number from 1 to 100/);
    await visit(`/embed/${club.slug}?theme=pink`).expect(422, /one of light, dark, auto/);
  });
});

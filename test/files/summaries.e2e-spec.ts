import sharp from 'sharp';
import { totals, tournamentAt } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { download, readPdf } from '../support/paper';
import { useServer } from '../support/server';

const server = useServer({ PUBLIC_URL: 'https://balut.example.org' });

const textOf = async (night, reader = server.admin) =>
  (await reader.get(`${night.path}/summary.txt`).expect(200)).text;
const pictureOf = async (night, reader = server.admin) =>
  (await download(reader.get(`${night.path}/summary.png`))).body;
const pdfOf = ({ path }, reader = server.admin) => readPdf(reader.get(`${path}/standings.pdf`));

it('tells the podium, the prizes, the Shield as it then stood, and the next date', async () => {
  const club = await server.club(['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']);
  const { id: seasonId } = await club.season({ method: 'total' });
  await club.played([[10], [60], [50], [40], [30], [20]], { seasonId, date: '2026-02-05' });
  const scores = [
    [120, 101],
    [90, 100],
    [95, 95],
    [130, 50],
    [80, 80],
    [70, 70],
  ];
  const night = await club.played(scores, { seasonId });
  await club.played([[1], [1], [1], [1], [1], [150]], { seasonId });
  await server.admin.make(`${night.path}/prizes`, { name: 'Best hat', playerIds: [club.ids[4]] });
  await server.admin.make(`${night.path}/prizes`, { name: 'Not won' });
  await club.tournament({ name: 'Never played', date: '2026-03-06' });
  await club.tournament({ name: 'Later', date: '2090-02-02' });
  await club.tournament({ name: 'Gala', date: '2090-01-05' });

  expect(await textOf(night)).toBe(`🎲 Test Club
Club night, Thursday 5 March 2026
6 players · 2 games

🥇 Ann: 221
🥈 Bo: 190
🥈 Cy: 190

🎁 Prizes
Highest game: Di, with 130
Lowest total: Flo, with 140
Best hat: Ed

🛡️ The Shield, 2026
Total after 2 nights
1st Bo: 250
2nd Cy: 240
3rd Ann: 231 ▲3
4th Di: 220 ▼1
5th Ed: 190 ▼1

📅 Next: Gala, Thursday 5 January 2090
`);
  expect((await pdfOf(night)).text).toMatch(
    /^TCTestClub.*Bo.*Cy190each.*Ann221.*BesthatEd.*Standings.*1st·250Bo.*5th·190EdNext:Gala/,
  );
});

it('puts the teams first, gives points where they rank, and names a throw-off', async () => {
  const club = await server.club(['Ann', 'Bo', 'Cy', 'محمد']);
  const entries = club.ids.map((playerId, seat) => ({ playerId, team: seat < 2 ? 'Us' : 'Them' }));
  const night = await club.tournament({ entries, ruleSet: 'ibf' });
  const points = [12, 12, 9, 14];
  const cards = club.ids.map((playerId, seat) => ({ playerId, total: 400, points: points[seat] }));
  await server.admin.put(night.pad(), { cards }).expect(201);
  await server.admin.make(`${night.path}/throw-offs`, { playerIds: [club.ids[1], club.ids[0]] });
  await server.admin.make(`${night.path}/close`);
  expect(await textOf(night)).toContain(`Teams
🥇 Us: 24 points (score 800)
Ann and Bo
🥈 Them: 23 points (score 800)
Cy and \u2068محمد\u2069

Players
🥇 \u2068محمد\u2069: 14 points (score 400)
🥈 Bo: 12 points (score 400), after a throw-off
🥉 Ann: 12 points (score 400), after a throw-off

🎁 Prizes
Lowest total: Cy, with 9 points
`);
  expect((await pdfOf(night)).text).toMatch(/TeamsRank.*Standings.*2BoUsthrow-off/);
});

it('says what is not final, not counted, or not ranked', async () => {
  const club = await server.club(['Ann', 'Bo']);
  const { id: seasonId } = await club.season({ method: 'total', minEvents: 2 });
  const first = await club.played([[100], [90]], { seasonId });
  expect(await textOf(first)).toContain('Nobody is ranked yet.\n• Ann: 100\n• Bo: 90\n');

  await club.played([[50], [70]], { seasonId, date: '2026-04-01' });
  const cup = await club.played([[150], [10]], { seasonId, trophy: 'Cup', date: '2026-05-01' });
  expect(await textOf(cup)).toContain('2 nights. This night does not count.\n1st Bo: 160\n');
  expect(await textOf(await club.played([[80], [70]]))).not.toContain('Shield');

  const open = await club.tournament({ seasonId, games: 2, date: '2026-06-01' });
  expect(await textOf(open)).toMatch(/No results yet\n\n🛡️/);
  await pictureOf(open);
  await server.admin.put(open.pad(), totals(club.ids, [99, 98])).expect(201);
  expect(await textOf(open)).toMatch(/game 1 of 2.*Not final.*Ann: 99.*is not counted yet/s);
  expect((await pdfOf(open)).text).toContain('Notfinal');
});

it('says why a leader has gone from the top five, on that night alone', async () => {
  const club = await server.club(['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']);
  const { id: seasonId } = await club.season({ method: 'average' });
  await club.played([[150], [140], [100], [90], [80], [70]], { seasonId, date: '2026-02-05' });
  const rest = [[], [], [99, 99], [88, 88], [77, 77]];
  const night = await club.played(rest, { seasonId });
  expect(await textOf(night)).toMatch(
    /3rd Ed: 78.00 ▲2\nAnn and Bo need 1 more game for a rank.\n$/,
  );
  expect((await pdfOf(night)).text).toContain('AnnandBoneed1moregameforarank.');
  const later = await club.played(rest, { seasonId, date: '2026-04-02' });
  expect(await textOf(later)).not.toContain('for a rank');
});

it("prints a podium with whole names, no emoji, and third on the winners' right", async () => {
  const long = 'Maximiliana Featherstonehaugh-Cholmondeley';
  const club = await server.club(['Åse', long, 'Tom 🎲', 'Bo']);
  const season = await club.season({ method: 'total' });
  const night = await club.played([[101], [101], [88], [70]], { seasonId: season.id });
  for (const subject of [night, season]) {
    const { text } = await pdfOf(subject);
    expect(text).toMatch(/MaximilianaFeatherstonehaugh-Cholmondeley(Åse)?101each1Tom883/);
    expect(text).not.toContain('[');
  }
});

it('tells namesakes apart with no member number, even for a secretary', async () => {
  const namesakes = ['Z7', 'Z9'].map((memberNo) => ({ name: 'Ann', memberNo }));
  const club = await server.club(namesakes, { visibility: 'public' });
  const season = await club.season({ method: 'total' });
  await club.played([[150]], { seasonId: season.id, date: '2026-02-01' });
  const night = await club.played([[], [100]], { seasonId: season.id });
  const [leader, winner] = club.ids.map((id) => club.ids.toSorted().indexOf(id) + 1);
  expect(await textOf(night)).toMatch(
    new RegExp(`🥇 Ann \\(${winner} of 2\\).*1st Ann \\(${leader} of 2\\)`, 's'),
  );
  expect(await textOf(night, server.anyone)).toBe(await textOf(night));

  for (const subject of [night, season]) {
    const marks = (await pdfOf(subject)).text.match(/Ann\(.*?\)/g);
    expect(new Set(marks)).toEqual(new Set(['Ann(1of2)', 'Ann(2of2)']));
  }
});

it('keeps the marks of long namesakes who share a prize', async () => {
  const name = 'Maximiliana Wolfeschlegelsteinhausenbergerdorff von und zu Liechtenstein';
  const club = await server.club(['21', '22'].map((memberNo) => ({ name, memberNo })));
  const night = await club.played([[100], [90]]);
  const playerIds = club.ids.toSorted();
  await server.admin.make(`${night.path}/prizes`, { name: 'Best hat', playerIds });
  expect((await pdfOf(night)).text).toMatch(/BesthatMaxi\w+…\(1of2\),Maxi\w+…\(2of2\)/);
});

it("shows a table's link nothing beyond its own night", async () => {
  const club = await server.club(['Ann', 'Bo']);
  const { id: seasonId } = await club.season();
  await club.played([[100], [90]], { seasonId });
  await club.tournament({ name: 'Gala', date: '2090-01-05' });
  const night = await club.tournament({ seasonId, date: '2026-04-01' });
  const table = await night.link();
  expect(await textOf(night)).toMatch(/Shield.*Gala/s);
  expect(await textOf(night, table)).not.toMatch(/Shield|Gala/);
  expect((await pdfOf(night, table)).text).not.toMatch(/Shield|Gala/);
});

it('gives a link only where it opens for anybody', async () => {
  const club = await server.club(1, { visibility: 'public' });
  const night = await club.played([[100]]);
  expect(await textOf(night)).toContain(`Full results: https://balut.example.org${night.path}\n`);
  await server.admin.patch(club.path, { visibility: 'members' }).expect(200);
  expect(await textOf(night)).not.toContain('http');
});

it('draws a new picture after a correction or a new crest', async () => {
  const club = await server.club(['สมชาย ใจดี', '"/><image href="x"/>&']);
  const night = await club.played([[120], [99]]);
  const first = await pictureOf(night);
  await server.admin.get(`${night.path}/summary.png?v=1`).expect('Content-Type', 'image/png');
  expect(await sharp(first).metadata()).toMatchObject({ format: 'png', width: 1080 });

  const corrected = { ...totals(club.ids, [121, 99]), reason: 'Added up wrongly' };
  const { headers } = await server.admin.get(night.pad());
  await server.admin.put(night.pad(), corrected).set('If-Match', headers.etag).expect(200);
  expect((await pictureOf(night)).equals(first)).toBe(false);

  const red = sharp({ create: { width: 256, height: 256, channels: 3, background: '#ff0000' } });
  await server.admin.put(`${club.path}/crest`, await red.png().toBuffer()).expect(200);
  const onCrest = { left: 124, top: 132, width: 1, height: 1 };
  const pixel = await sharp(await pictureOf(night))
    .extract(onCrest)
    .raw()
    .toBuffer();
  expect([...pixel]).toEqual([255, 0, 0]);
});

/** A closed night in a season, of players with these games. */
async function imported(games) {
  const club = await importingClub(server);
  const rows = games.map((own, index) => `2026-03-05,Player ${index + 1},${own}`);
  const headings = games[0].map((_, index) => `G${index + 1}`);
  await club.results(csv(`Date,Player,${headings}`, ...rows)).expect(200);
  const [{ id }] = await club.list('tournaments');
  return { club, night: tournamentAt(server.admin, id) };
}

it('names all of a tie of 40 once', async () => {
  const { night } = await imported(Array(40).fill([100]));
  const text = await textOf(night);
  expect(text.match(/🥇 Player \d+: 100/g)).toHaveLength(40);
  expect(text).toContain('1st 40 players: 100');
  expect(text).not.toContain('Prizes');
  expect((await sharp(await pictureOf(night)).metadata()).height).toBeLessThan(2000);
});

it('prints a night of 28 on one page of either size', async () => {
  const { club, night } = await imported(
    Array.from({ length: 28 }, (_, at) => [70 + at, 90, 80, at < 4 ? 99 : 60]),
  );
  await server.admin.make(`${club.path}/tournaments`, {
    name: 'Gala',
    date: '2090-01-05',
    ruleSet: 'stc',
    games: 1,
  });
  for (const paper of ['a4', 'letter']) {
    const { pages, text } = await readPdf(
      server.admin.get(`${night.path}/standings.pdf?paper=${paper}`),
    );
    expect([pages, text]).toEqual([
      1,
      expect.stringMatching(/Prizes.*28Player5.*Shield.*Next:Gala/),
    ]);
  }
});

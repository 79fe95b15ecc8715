import { readSheet } from 'read-excel-file/node';
import { columns, totals, tournamentAt } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { download, readPdf } from '../support/paper';
import { useServer } from '../support/server';

const server = useServer();
const NAMES = ['Søren Ødegård', '陈美玲', 'สมชาย ใจดี', '=1+1'];

it('gives standings as CSV and xlsx, in which a name stays text', async () => {
  const club = await server.club(NAMES);
  const night = await club.played([[100, 90], [80], [70], [60]], { name: '"Ø"\u202e/night' });
  const { body, headers } = await download(server.admin.get(`${night.path}/standings.csv`));
  expect(headers['content-disposition']).toBe(
    'attachment; filename="o-night-2026-03-05-standings.csv"',
  );
  const lines = String(body).split('\r\n');
  expect([lines[0], lines[1], lines[4]]).toEqual([
    '\ufeffRank,Player,G1,G2,Games,Score',
    '1,Søren Ødegård,100,90,2,190',
    "4,'=1+1,60,,1,60",
  ]);
  const workbook = await download(server.admin.get(`${night.path}/standings.xlsx`));
  expect((await readSheet(workbook.body))[4]).toEqual([4, '=1+1', 60, null, 1, 60]);
});

it.each(['csv', 'xlsx'])("reads a club's %s export back to the same standings", async (format) => {
  const roster = [
    '=1+1',
    "'-x",
    'Al',
    { name: 'Al', memberNo: '007' },
    { name: 'Lee, "Jr."', guest: true },
  ];
  const home = await importingClub(server, roster);
  const { ids, seasonId } = home;
  const tied = await home.played([[100], [100], [0], [70], [150]], { seasonId });
  await server.admin.make(`${tied.path}/throw-offs`, { playerIds: [ids[0], ids[1]] });
  await home.played([[90, 80], [], [50, 60]], { seasonId });
  const cup = await home.tournament({
    seasonId,
    name: 'Cup',
    trophy: 'Cup',
    ruleSet: 'ibf',
    date: '2026-06-01',
  });
  await server.admin
    .put(cup.pad(), { cards: [{ playerId: ids[3], total: 240, points: -2 }] })
    .expect(201);
  const open = await home.tournament({ seasonId, date: '2026-07-01' });
  await server.admin.put(open.pad(), totals(ids, [99])).expect(201);
  await home.results(csv('Date,Player,Games,Total', '2026-08-01,=1+1,3,300')).expect(200);

  const everything = async (club) => {
    const nights = [];
    for (const { id } of await club.list('tournaments')) {
      const standings = await tournamentAt(server.admin, id).standings();
      nights.push(
        JSON.stringify(columns(standings, 'rank', 'name', 'guest', 'games', 'score', 'points')),
      );
    }
    const { standings } = await server.admin.read(`/seasons/${club.seasonId}/standings`);
    return [nights.sort(), columns(standings, 'rank', 'name', 'value')];
  };
  const file = async (name) =>
    (await download(server.admin.get(`${home.path}/${name}.${format}`))).body;
  const away = await importingClub(server);
  await away.results(await file('results'), '').expect(200);
  expect(await everything(away)).toEqual(await everything(home));

  for (const club of [home, away]) {
    const again = [
      await club.results(await file('results')),
      await club.roster(await file('players')),
    ];
    expect(again.map(({ body }) => body.created)).toEqual(
      Array(2).fill({ players: 0, tournaments: 0, cards: 0 }),
    );
  }
});

it('prints the results sheet, the Shield and the seating plan, in every script', async () => {
  const club = await server.club(NAMES);
  const season = await club.season();
  const night = await club.played([[100], [80], [70], [60]], { seasonId: season.id });
  const coming = await club.tournament();
  await server.admin.get(`${coming.path}/seating.pdf`).expect(409);
  await server.admin.make(`${coming.path}/draw`);

  const sheets = [
    `${night.path}/standings.pdf`,
    `${season.path}/standings.pdf`,
    `${coming.path}/seating.pdf?paper=letter`,
  ];
  const pdfs = [];
  for (const path of sheets) pdfs.push(await readPdf(server.admin.get(path)));
  for (const name of NAMES)
    for (const { text } of pdfs) expect(text).toContain(name.replace(' ', ''));
  expect(pdfs[0].text).toContain('Lowesttotal=1+160');
  expect(pdfs.map(({ width }) => width)).toEqual([595, 595, 612]);
});

it("prints pads with the rule set's own boxes, and codes that outlive a second printing", async () => {
  const club = await server.club(NAMES);
  const night = await club.tournament({ games: 3 });
  await server.admin.make(`${night.path}/draw`);
  const print = (query = '') => readPdf(server.admin.post(`${night.path}/pads.pdf${query}`));
  const phoneOf = async (pdf) => server.admin.as((await pdf.scan()).split('#')[1]);

  const first = await print();
  expect([first.pages, first.text]).toEqual([
    2,
    expect.stringMatching(/Table1·Game3.*陈美玲.*HalfTime/),
  ]);
  await server.admin.patch(night.path, { ruleSet: 'jackpot' }).expect(200);
  const second = await print('?game=2');
  expect([second.pages, second.text]).toEqual([1, expect.stringMatching(/Jackpot.*Guess/)]);

  expect(await second.scan()).toMatch(/\/table\?game=2#/);

  const phones = [await phoneOf(first), await phoneOf(second)];
  for (const phone of phones)
    expect(await phone.read('/sessions/current')).toMatchObject({ table: 1 });
  await night.link(1);
  for (const phone of phones) await phone.get(night.path).expect(401);
});

it('tells namesakes apart on the seating plan and the pads, and shows the public no number', async () => {
  const namesakes = ['7', '12'].map((memberNo) => ({ name: 'Ann', memberNo }));
  const club = await server.club([...namesakes, 'Bo'], { visibility: 'public' });
  const night = await club.tournament();
  await server.admin.make(`${night.path}/draw`);
  const [inside, outside, pads] = await Promise.all([
    readPdf(server.admin.get(`${night.path}/seating.pdf`)),
    readPdf(server.anyone.get(`${night.path}/seating.pdf`)),
    readPdf(server.admin.post(`${night.path}/pads.pdf`)),
  ]);
  const marksIn = ({ text }) => new Set(text.match(/Ann\(.*?\)/g));
  expect(marksIn(inside)).toEqual(new Set(['Ann(7)', 'Ann(12)']));
  expect(marksIn(pads)).toEqual(new Set(['Ann(7)', 'Ann(12)']));
  expect(marksIn(outside)).toEqual(new Set(['Ann(1of2)', 'Ann(2of2)']));
});

it('keeps the numbers of namesakes whose name is too long to print', async () => {
  const name = 'Maximiliana Wolfeschlegelsteinhausenbergerdorff von und zu Liechtenstein';
  const club = await server.club(['21', '22'].map((memberNo) => ({ name, memberNo })));
  const night = await club.tournament();
  await server.admin.make(`${night.path}/draw`);
  const { text } = await readPdf(server.admin.post(`${night.path}/pads.pdf`));
  expect(text.match(/…\(\d+\)/g).sort()).toEqual(['…(21)', '…(22)']);
});

it('cuts no heading and no figure short on a night of twelve games', async () => {
  const club = await server.club(['Alexandra Rattanakosin-Østergaard', 'Bo']);
  const night = await club.tournament({ games: 12 });
  await server.admin.make(`${night.path}/draw`);
  for (let game = 1; game <= 12; game++)
    await server.admin.put(night.pad(game), totals(club.ids, [150, 140])).expect(201);
  for (const sheet of ['seating', 'standings']) {
    const { text } = await readPdf(server.admin.get(`${night.path}/${sheet}.pdf`));
    expect(text).toContain('G9G10G11G12');
    expect(text).not.toContain('…');
  }
});

it('puts no link in a summary where the server is not on the internet', async () => {
  const night = await (await server.club(['Ann'], { visibility: 'public' })).played([[100]]);
  const { text } = await server.anyone.get(`${night.path}/summary.txt`).expect(200);
  expect(text).toMatch(/Ann: 100\n$/);
});

it('prints an average of 95.925 as 95.93, and leaves it whole in a spreadsheet', async () => {
  const club = await server.club();
  const season = await club.season({ method: 'average' });
  const file = csv('Date,Player,Games,Total', '2026-03-05,Ann,40,3837');
  await server.admin.post(`${club.path}/imports/results?ruleSet=stc`, file).expect(200);
  expect((await readPdf(server.admin.get(`${season.path}/standings.pdf`))).text).toContain('95.93');
  const workbook = await download(server.admin.get(`${season.path}/standings.xlsx`));
  expect((await readSheet(workbook.body))[1].at(-1)).toBe(95.925);
});

it("makes another club's file while one club's many requests wait their turn", async () => {
  const [busy, other] = [await server.club(24), await server.club(1)];
  // Each of these files takes longer to make than a thread takes to start.
  const nights = [];
  while (nights.length < 8) {
    nights.push(await busy.tournament({ games: 20 }));
    await server.admin.make(`${nights.at(-1).path}/draw`, { method: 'fixed' });
  }
  const theirs = await other.played([[100]]);
  const finished = [];
  const fetch = async (night, request) => {
    await download(request);
    finished.push(night);
  };
  const many = nights.map((night) => fetch(night, server.admin.post(`${night.path}/pads.pdf`)));
  await Promise.race(many);
  await Promise.all([...many, fetch(theirs, server.admin.get(`${theirs.path}/standings.xlsx`))]);
  expect(finished.indexOf(theirs)).toBeLessThan(5);
});

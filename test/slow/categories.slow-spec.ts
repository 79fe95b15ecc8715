import { addCategory } from '../support/categories';
import { columns } from '../support/club';
import { csv } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const EVER = { since: '2000-01-01', until: '2100-01-01' };

async function withLadies(fields = {}) {
  const { admin } = server;
  const club = await server.club(['Ann', 'Bo', 'Cy'], fields);
  const [ann, bo, cy] = club.ids;
  const ladies = await addCategory(admin, club, 'Ladies', [ann]);
  const categoriesOf = async (id) => (await admin.read(`/players/${id}`)).categoryIds;
  return { admin, club, ann, bo, cy, ladies, categoriesOf };
}

it('refuses a name twice, a comma, a thirteenth category, and those of another club', async () => {
  const { admin, club, ann, ladies } = await withLadies();
  const add = (name) => admin.post(`${club.path}/categories`, { name });
  await add('LADIES').expect(409);
  await add('Over 60, fit').expect(422);
  for (let count = 2; count <= 12; count++) await add(`Group ${count}`).expect(201);
  await add('One more').expect(413);
  await admin.patch(ladies.path, { removed: true }).expect(200);
  await add('One more').expect(201);
  await admin.patch(ladies.path, { removed: false }).expect(413);
  await admin.patch(`/players/${ann}`, { categoryIds: [ladies.id] }).expect(422);

  const { id } = (await withLadies()).ladies;
  const [season, night] = [await club.season(), await club.tournament()];
  await admin.patch(`/players/${ann}`, { categoryIds: [id] }).expect(422);
  await admin.patch(`${night.path}/entries/${ann}`, { categoryIds: [id] }).expect(422);
  await admin.get(`${season.path}/standings?category=${id}`).expect(404);
  await admin.get(`${season.path}/standings?category=ladies`).expect(422);
});

it('leaves past nights their removed category, and brings it back with its players', async () => {
  const { admin, club, ann, ladies, categoriesOf } = await withLadies();
  const season = await club.season({ method: 'total' });
  const past = await club.played([[100], [90]], { seasonId: season.id });
  const open = await club.tournament();
  const state = async () => [await categoriesOf(ann), await ladies.at(past), await ladies.at(open)];
  await admin.patch(ladies.path, { removed: true }).expect(200);
  expect(await state()).toEqual([[], ['Ann'], []]);
  expect((await ladies.shield(season)).standings).toHaveLength(1);
  await admin.patch(ladies.path, { removed: false }).expect(200);
  expect(await state()).toEqual([[ladies.id], ['Ann'], ['Ann']]);
});

it('passes over an old night that is reopened, and mends one entrant of a closed one', async () => {
  const { admin, club, bo, ladies } = await withLadies();
  const night = await club.played([[100], [90]], { date: '2020-03-05' });
  await admin.make(`${night.path}/reopen`, { reason: 'A slip' });
  await ladies.place([bo]);
  await admin.make(`${night.path}/close`, {});
  expect((await night.standings())[1].categoryIds).toEqual([]);
  await admin.patch(`${night.path}/entries/${bo}`, { categoryIds: [ladies.id] }).expect(200);
  expect((await night.standings())[1].categoryIds).toEqual([ladies.id]);
  const { items } = await admin.read(`${club.path}/log?limit=1`);
  expect(items[0].particulars).toEqual(['Categories: none → Ladies']);
});

it('follows the roster on re-entering, but keeps what was set for the night', async () => {
  const { admin, club, ann, bo, cy, ladies } = await withLadies();
  const night = await club.tournament();
  await admin.patch(`${night.path}/entries/${bo}`, { categoryIds: [ladies.id] }).expect(200);
  for (const id of club.ids) await admin.delete(`${night.path}/entries/${id}`).expect(204);
  await ladies.place([ann], false);
  await ladies.place([cy]);
  await admin.make(`${night.path}/entries`, {
    entries: club.ids.map((playerId) => ({ playerId })),
  });
  expect(await ladies.at(night)).toEqual(['Bo', 'Cy']);
});

it('gives a moved entry the categories of who was meant, and a merged player those of both', async () => {
  const { admin, club, ann, bo, cy, ladies, categoriesOf } = await withLadies();
  const past = await club.played([[], [90]]);
  const wrong = await club.played([[], [], [80]]);
  const open = await club.tournament({ entries: [bo] });
  await admin.make(`${wrong.path}/entries/${cy}/move`, { toPlayerId: ann });
  expect(await ladies.at(wrong)).toEqual(['Ann']);
  await admin.make(`/players/${ann}/merge`, { intoId: bo });
  expect(await categoriesOf(bo)).toEqual([ladies.id]);
  expect(await Promise.all([past, wrong, open].map(ladies.at))).toEqual([[], ['Bo'], ['Bo']]);
});

it('takes back exactly what a backdating changed, the latest first, and after a merge', async () => {
  const { admin, club, ann, bo, cy, ladies } = await withLadies();
  const night = await club.played([[100], [90]]);
  const path = `${ladies.path}/backdatings`;
  const first = await admin.make(path, { ...EVER, inCategory: true, playerIds: [ann, bo] });
  const second = await admin.make(path, { ...EVER, inCategory: false });
  expect([first.players, await ladies.at(night)]).toEqual([1, ['Ann']]);
  await admin.post(path, { ...EVER, inCategory: false }).expect(409);
  await admin.delete(`${path}/${first.id}`).expect(409);
  await admin.make(`/players/${bo}/merge`, { intoId: cy });
  expect((await admin.read(path)).backdatings).toEqual([second, first]);
  await admin.delete(`${path}/${second.id}`).expect(204);
  expect(await ladies.at(night)).toEqual(['Ann', 'Cy']);
  await admin.delete(`${path}/${first.id}`).expect(204);
  expect(await ladies.at(night)).toEqual(['Ann']);
});

it("tags, charts and exports a category's Shield apart from the whole", async () => {
  const { admin, club, bo, ladies } = await withLadies();
  const season = await club.season({ method: 'total' });
  const night = await club.played([[100], [110], [120]], { seasonId: season.id });
  const own = `?category=${ladies.id}`;
  const tagOf = async (query) => (await admin.get(`${season.path}/standings${query}`)).headers.etag;
  const before = await tagOf(own);
  expect(await tagOf('')).not.toBe(before);
  expect(columns((await admin.read(`${season.path}/race${own}`)).players, 'name')).toEqual([
    ['Ann'],
  ]);
  const file = await admin.get(`${season.path}/standings.csv${own}`).expect(200);
  expect(file.text.match(/Ann|Bo|Cy/g)).toEqual(['Ann']);
  const pdf = await admin.get(`${season.path}/standings.pdf${own}`).expect(200);
  expect(pdf.headers['content-disposition']).toMatch(/ladies/i);
  await admin.patch(`${night.path}/entries/${bo}`, { categoryIds: [ladies.id] }).expect(200);
  expect(await tagOf(own)).not.toBe(before);
});

it('shows the public who was in a category only beside their results', async () => {
  const { admin, club, ann, ladies } = await withLadies({ visibility: 'public' });
  const night = await club.played([[100]]);
  const shows = async (path) => JSON.stringify(await admin.as().read(path)).includes(ladies.id);
  const paths = [`/players/${ann}`, `${night.path}/entries`, `${night.path}/standings`];
  expect(await Promise.all(paths.map(shows))).toEqual([false, false, true]);
});

it("drops an anonymised player's categories, but for those of their results", async () => {
  const { admin, club, ann, ladies, categoriesOf } = await withLadies();
  const past = await club.played([[100], [90]]);
  const open = await club.tournament();
  await admin.make(`/players/${ann}/anonymise`, {});
  expect(await categoriesOf(ann)).toEqual([]);
  expect([await ladies.at(past), await ladies.at(open)]).toEqual([['Anonymous 1'], []]);
  const { items } = await admin.read(`${club.path}/log`);
  expect(items.find(({ action }) => action === 'category.joined').players).toEqual([]);
});

it("carries categories in the roster's file, and takes them back with the import", async () => {
  const { admin, club, ann, bo, ladies, categoriesOf } = await withLadies();
  const novices = await addCategory(admin, club, 'Novices');
  const open = await club.tournament();
  const file = csv(
    'Name,Category',
    'Ann,novices',
    'Bo,"Novices; Juniors"',
    'Cy,-',
    'Di,"Ladies, Novices"',
  );
  const report = await admin.make(`${club.path}/imports/players`, file);
  expect(report).toMatchObject({
    updatedPlayers: 2,
    notes: [expect.stringContaining(': "Juniors".')],
  });
  expect(await novices.at(open)).toEqual(['Ann', 'Bo']);

  const { text } = await admin.get(`${club.path}/players.csv`);
  expect(text).toMatch(/^Di,.*,"Ladies, Novices"\r?$/m);
  const again = await admin.make(`${club.path}/imports/players`, csv(text));
  expect(again).toMatchObject({ updatedPlayers: 0, created: { players: 0 } });

  await admin.delete(`/imports/${report.id}`).expect(200);
  expect([await categoriesOf(ann), await categoriesOf(bo)]).toEqual([[ladies.id], []]);
  expect(await novices.at(open)).toEqual([]);
});

it('gives imported results the categories that their players have', async () => {
  const { admin, club, ladies } = await withLadies();
  const file = csv('Date,Player,Game 1', '2020-03-05,Ann,100', '2020-03-05,Bo,110');
  await admin.make(`${club.path}/imports/results?ruleSet=stc`, file);
  const [{ id }] = (await admin.read(`${club.path}/tournaments`)).items;
  expect(await ladies.at({ path: `/tournaments/${id}` })).toEqual(['Ann']);
});

it('does not put an anonymised player back in a category that they were counted out of', async () => {
  const { admin, club, ann, ladies } = await withLadies();
  const night = await club.played([[100]]);
  const path = `${ladies.path}/backdatings`;
  const { id } = await admin.make(path, { ...EVER, inCategory: false, playerIds: [ann] });
  await admin.make(`/players/${ann}/anonymise`, {});
  await admin.delete(`${path}/${id}`).expect(204);
  expect(await ladies.at(night)).toEqual([]);
});

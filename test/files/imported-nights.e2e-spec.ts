import { columns } from '../support/club';
import { csv, importingClub, placesOf } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const ok = async (request) => (await request.expect(200)).body;
const march = (headings, ...rows) =>
  csv(`Date,Player,Game 1,${headings}`, ...rows.map((row) => `2026-03-05,${row}`));
const nights = async (club) =>
  columns(await club.list('tournaments'), 'name', 'trophy', 'countsForShield', 'state');
const WAITING = ['Club night', null, true, 'open'];

async function scheduled(more = {}) {
  const club = await importingClub(server);
  await club.tournament({ seasonId: club.seasonId, ...more });
  return club;
}

it.each([
  ['Tournament,Trophy,Shield', 'Cup,,', 'Cup,Spring Cup,no', ['Cup', 'Spring Cup', false]],
  ['Trophy', '', 'Spring Cup', ['Spring Cup', 'Spring Cup', false]],
  ['Shield', '', 'no', ['Club night', null, false]],
])(
  'keeps a cup apart from the scheduled night, by %s in any row',
  async (headings, one, two, cup) => {
    const club = await scheduled();
    const file = march(headings, `Kai,150,${one}`, `Mo,90,${two}`);
    await ok(club.results(file));
    expect((await ok(club.results(file))).id).toBeNull();
    expect(await nights(club)).toEqual([WAITING, [...cup, 'closed']]);
    expect(await club.shield()).toEqual({});
  },
);

it("does not take a club night's results for the cup that came in first", async () => {
  const club = await scheduled();
  await ok(club.results(march('Trophy', 'Kai,150,Spring Cup')));
  const { body } = await club.results(march('Team', 'Mo,90,')).expect(422);
  expect(body.detail).toContain('several tournaments on 5 March 2026');
  await ok(club.results(march('Shield', 'Mo,90,yes')));
  expect(await club.shield()).toEqual({ Mo: 90 });
});

it('refuses rows of one night that disagree', async () => {
  const club = await importingClub(server);
  const file = march('Trophy,Shield', 'Kai,150,Cup,no', 'Mo,90,cup,yes', 'Al,80,Plate,');
  expect(placesOf(await club.results(file).expect(422))).toEqual(['3 Shield', '4 Trophy']);
});

it('gives both where the file contradicts the night that it names, or adds to', async () => {
  const club = await scheduled({ name: 'Spring Cup', trophy: 'Old Pot' });
  const file = (...rows) => march('Tournament,Trophy,Shield', ...rows);
  const contrary = 'Kai,150,Spring Cup,New Pot,yes';
  const faults = async (...rows) =>
    (await club.results(file(...rows)).expect(422)).body.errors.map(({ detail }) => detail);
  const both = [
    expect.stringContaining('has the trophy Old Pot, and the file gives New Pot.'),
    expect.stringContaining('does not count for the Shield, and the file says yes.'),
  ];
  expect(await faults(contrary)).toEqual(both);
  await ok(club.results(march('Trophy', 'Kai,150,Old Pot')));
  expect(await faults(contrary, 'Mo,90,Spring Cup,,')).toEqual(both);
  expect(await ok(club.results(file(contrary)))).toMatchObject({ id: null, notes: both });
  expect(await nights(club)).toEqual([['Spring Cup', 'Old Pot', false, 'closed']]);
});

it("gives a plain scheduled night the file's name, until that is undone", async () => {
  const club = await scheduled();
  const file = march('Tournament', 'Kai,150,Spring Cup');
  const report = await ok(club.results(file));
  expect(report.notes).toEqual(["Club night of 5 March 2026 takes the file's name, Spring Cup."]);
  expect(await nights(club)).toEqual([['Spring Cup', null, true, 'closed']]);
  expect((await ok(club.results(file))).id).toBeNull();
  await ok(server.admin.delete(`/imports/${report.id}`));
  expect(await nights(club)).toEqual([WAITING]);
});

it('leaves a night the name that it was given by hand, and says so', async () => {
  const club = await scheduled({ name: 'Hat night' });
  expect((await ok(club.results(march('Tournament', 'Kai,150,Round 3')))).notes).toEqual([
    "The file's Round 3 goes into Hat night of 5 March 2026, which keeps its name.",
  ]);
  expect(await nights(club)).toEqual([['Hat night', null, true, 'closed']]);
});

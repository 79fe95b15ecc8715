import { daysAfter } from '../../src/features/files/import/plan/seasons/periods';
import { columns } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();
const ok = async (request) => (await request.expect(200)).body;
const MAKING = 'ruleSet=stc&makeSeasons=true';
const YEARS = csv(
  'Date,Player,G1',
  ...[2023, 2024, 2025, 2026].map((year) => `${year}-03-05,Ann,90`),
);
const seasons = async (club) => (await club.list('seasons')).map(({ name }) => name);
const year = (name, more = {}) => ({ name, startsOn: '2024-01-01', endsOn: '2024-12-31', ...more });

it('makes the seasons that the dates need with the import, and removes them with it', async () => {
  const club = await importingClub(server);
  const newSeasons = ['2023', '2024', '2025'];
  expect(await ok(club.results(YEARS, `${MAKING}&dryRun=true`))).toMatchObject({ newSeasons });
  await club.results(`${YEARS}2026-04-02,Bo,999\n`, MAKING).expect(422);
  expect(await seasons(club)).toEqual(['2026']);

  const { id, created, tournaments } = await ok(club.results(YEARS, MAKING));
  expect(created).toEqual({ players: 1, tournaments: 4, cards: 4 });
  expect(tournaments.map(({ season }) => season)).toEqual([...newSeasons, '2026']);
  const [, latest] = await club.list('seasons');
  expect(await server.admin.read(`/seasons/${latest.id}/standings`)).toMatchObject({
    shield: { method: 'total' },
    standings: [{ name: 'Ann', value: 90 }],
  });
  expect(await club.list('imports')).toMatchObject([{ createdSeasons: 3 }]);
  expect(await ok(club.results(YEARS, MAKING))).toMatchObject({ id: null, newSeasons: [] });
  const undone = await ok(server.admin.delete(`/imports/${id}`));
  expect(undone).toMatchObject({ removedSeasons: 3, keptSeasons: 0 });
  expect(await seasons(club)).toEqual(['2026']);
  expect(columns((await club.list('log')).slice(0, 2), 'summary').flat()).toEqual([
    'Undid an import of 1 player, 4 tournaments, 4 cards and 3 seasons.',
    'Imported 1 player, 4 tournaments, 4 cards and 3 seasons.',
  ]);
});

it('keeps a season that was edited, or that holds another tournament', async () => {
  const club = await importingClub(server);
  const filled = await club.tournament({ date: '2023-03-05' });
  const { id } = await ok(club.results(YEARS, MAKING));
  const [, edited, used] = await club.list('seasons');
  await ok(server.admin.patch(`/seasons/${edited.id}`, { name: 'Jubilee' }));
  await club.tournament({ date: '2024-06-06', seasonId: used.id });
  const undone = await ok(server.admin.delete(`/imports/${id}`));
  expect(undone).toMatchObject({ removedSeasons: 1, keptSeasons: 2 });
  expect(await seasons(club)).toEqual(['2026', 'Jubilee', '2024']);
  expect(await server.admin.read(filled.path)).toMatchObject({ seasonId: null, state: 'open' });
});

it('makes those of the chosen seasons that a night joins, once', async () => {
  const club = await importingClub(server);
  const unused = { name: 'Unused', startsOn: '2020-01-01', endsOn: '2020-12-31' };
  const choices = { seasons: [year('Leap', { shield: { method: 'total', bestOf: 2 } }), unused] };
  const report = await ok(club.results(YEARS, undefined, choices));
  expect(report.tournaments.map(({ season }) => season)).toEqual([null, 'Leap', null, '2026']);
  await ok(club.results(`${YEARS}2024-04-04,Ann,80\n`, undefined, choices));
  expect(columns(await club.list('seasons'), 'name', 'shield')).toEqual([
    ['2026', { method: 'total' }],
    ['Leap', { method: 'total', bestOf: 2 }],
  ]);
});

it.each([
  ['cannot end before', [year('A', { endsOn: '2023-01-01' })]],
  ['needs the points for each place', [year('A', { shield: { method: 'placings' } })]],
  ['A and B both hold 5 March 2024', [year('A'), year('B')]],
])('refuses chosen seasons: %s', async (words, chosen) => {
  const club = await importingClub(server);
  const { body } = await club.results(YEARS, undefined, { seasons: chosen }).expect(422);
  expect(body.detail).toContain(words);
});

it('makes no more seasons than a club holds', async () => {
  const club = await importingClub(server);
  const days = Array.from({ length: 200 }, (_, day) => daysAfter('2024-01-01', day));
  const daily = days.map((day) => ({ name: day, startsOn: day, endsOn: day }));
  const file = csv('Date,Player,G1', ...days.map((day) => `${day},Ann,90`));
  const { body } = await club.results(file, undefined, { seasons: daily }).expect(413);
  expect(body.detail).toContain('200 seasons at most');
});

it('says that a night which the club has already does not join a new season', async () => {
  const club = await importingClub(server);
  await ok(club.results(YEARS));
  expect(await ok(club.results(`${YEARS}2024-04-04,Ann,80\n`, MAKING))).toMatchObject({
    newSeasons: ['2024'],
    notes: [expect.stringContaining('2024 lacks the nights that the club has already.')],
  });
});

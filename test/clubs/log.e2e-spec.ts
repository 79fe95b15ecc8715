import { totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();
let club;
beforeEach(async () => (club = await server.club(['Ann', 'Bo'])));

const latest = async () =>
  (await server.admin.read(`${club.path}/log?limit=1`)).items[0].particulars.sort();
async function edited(path, edit) {
  await server.admin.patch(path, edit).expect(200);
  return latest();
}

it('names the account that a player was linked to', async () => {
  const { id } = await club.join('member', 'Ann Lee');
  expect(
    await edited(`/players/${club.ids[0]}`, { accountId: id, memberNo: '7', guest: true }),
  ).toEqual(['Account: none → Ann Lee', 'Guest: no → yes', 'Member number: none → 7']);
});

it('says how the tables were drawn', async () => {
  const night = await club.tournament();
  await server.admin.make(`${night.path}/draw`, { method: 'fixed', seed: 7 });
  expect((await server.admin.read(`${club.path}/log?limit=1`)).items[0].summary).toBe(
    'Drew Club night from game 1, with the same tables all night (seed 7).',
  );
});

it('does not look up an account whose id was only typed', async () => {
  const { id } = await (await server.club()).join('member', 'A stranger');
  expect((await edited(`/players/${club.ids[0]}`, { name: id })).join()).not.toContain('stranger');
});

it("names a tournament's season, rules and days, and a season that has gone", async () => {
  const night = await club.tournament({ date: '2025-03-05' });
  const season = await club.season();
  const rules = await server.admin.make(`${club.path}/rule-sets`, { name: 'Ours', basedOn: 'stc' });
  const edit = { seasonId: season.id, ruleSet: rules.id, date: '2026-03-05' };
  expect(await edited(night.path, edit)).toEqual([
    'Date: 5 March 2025 → 5 March 2026',
    'Rules: STC → Ours',
    'Season: none → 2026',
  ]);
  await server.admin.delete(`${season.path}?force=true`).expect(204);
  const { items } = await server.admin.read(`${club.path}/log?tournamentId=${night.id}`);
  expect(items[0].particulars).toContain('Season: none → one that is now deleted');
});

it('names those whom an entrant is kept from', async () => {
  const { path } = await club.tournament();
  expect(await edited(`${path}/entries/${club.ids[0]}`, { apartFrom: [club.ids[1]] })).toEqual([
    'Kept apart from: none → Bo',
  ]);
});

it("spells out a Shield's rule, and the schedule in an older entry", async () => {
  const { path } = await club.season();
  expect(await edited(path, { shield: { method: 'placings', placingPoints: [3, 1] } })).toEqual([
    'Shield: (Method: the best average game) → (Method: placings; Placing points: 3, 1)',
  ]);
  const older = JSON.stringify({ rrule: 'FREQ=MONTHLY;BYDAY=-1TH' });
  await server.sql(`UPDATE log_entries SET details = $1 WHERE action = 'season.edited'`, [older]);
  expect(await latest()).toContain('Repeats: every month on last Thursday');
});

it("spells out a variation's figures", async () => {
  const bands = [{ from: 0, points: -1 }];
  const { id } = await server.admin.make(`${club.path}/rule-sets`, {
    name: 'Ours',
    basedOn: 'ibf',
    incentives: [],
    bands,
  });
  const edit = {
    balutScore: { base: 25, addPips: false },
    incentives: [{ row: 'fours', target: 52, points: 2 }],
    jackpots: [{ row: 'fours', minimum: 16, stake: 4 }],
    bands: [...bands, { from: 300, points: 1 }],
  };
  expect(await edited(`/rule-sets/${id}`, edit)).toEqual([
    'A Balut scores: 20 and its pips → 25',
    'Bands: from 0 earns -1 → from 0 earns -1, from 300 earns 1',
    'Incentives: none → Fours of 52 earns 2',
    'Jackpots: none → Fours from 16 for 4',
  ]);
  expect(await edited(`/rule-sets/${id}`, { ...edit, name: 'Theirs' })).toEqual([
    'Name: Ours → Theirs',
  ]);
});

it("gives a correction's reason, and nothing else of a pad", async () => {
  const night = await club.tournament();
  const { body } = await server.admin.put(night.pad(), totals(club.ids, [90, 80])).expect(201);
  expect(await latest()).toEqual([]);
  const correction = { ...totals(club.ids, [91, 80]), reason: 'Misread' };
  await server.admin.put(night.pad(), correction).set('If-Match', body.etag).expect(200);
  expect(await latest()).toEqual(['Reason: Misread']);
});

import { readFileSync } from 'node:fs';
import { columns, stcBoxes } from '../support/club';
import { csv, importingClub, workbook } from '../support/importing';
import { liveTable } from '../support/live-table';
import { useServer } from '../support/server';

const server = useServer();

async function codesOf(request, status = 422) {
  const { body } = await request.expect(status);
  return Object.fromEntries(columns(body.errors, 'pointer', 'code'));
}

it('gives each fault of a pad its code', async () => {
  const cards = [
    { boxes: stcBoxes({ house: [25], fours: [], fives: ['x'], twos: [2] }), guess: 1 },
    { boxes: stcBoxes(), total: 110, jackpots: { fours: 16 } },
    { total: 184, points: 3 },
    { absent: true, total: 90 },
    {},
  ];
  expect(await codesOf(server.admin.post('/rule-sets/stc/score', { cards }))).toEqual({
    '/cards/0/boxes/twos': 'row-unknown',
    '/cards/0/boxes/fours': 'box-count',
    '/cards/0/boxes/fives/0': 'box-not-a-number',
    '/cards/0/boxes/house/0': 'box-impossible',
    '/cards/0/guess': 'guess-not-in-rules',
    '/cards/1/jackpots/fours': 'jackpot-not-in-rules',
    '/cards/1/total': 'total-differs',
    '/cards/2/points': 'points-not-in-rules',
    '/cards/2/total': 'total-out-of-range',
    '/cards/3/total': 'absent-with-figure',
    '/cards/4': 'card-empty',
  });
});

it('gives the faults of live play their codes, in a conflict too', async () => {
  const { ids, phone, pad, start, turn } = await liveTable(server, { ruleSet: 'jackpot' });
  expect(await codesOf(start({ guesses: { [ids[0]]: 99 } }))).toEqual({
    [`/guesses/${ids[0]}`]: 'guess-out-of-range',
  });
  await start().expect(201);
  expect(await codesOf(turn(0, 'fours', 13))).toEqual({ '/score': 'box-impossible' });
  const throws = [{ thrown: [4, 4, 1, 2, 6] }, { kept: [4, 4, 4], thrown: [1, 1], cocked: true }];
  const thrown = phone.put(`${pad}/turns/thrown`, { playerId: ids[0], row: 'fours', throws });
  expect(await codesOf(thrown)).toEqual({
    '/throws/1/kept': 'kept-not-showing',
    '/throws/1': 'ends-cocked',
  });

  await turn(0, 'fours', 8).expect(201);
  const detail = 'Ann has had a turn in round 1 already.';
  expect((await turn(0, 'fives', 10).expect(409)).body).toMatchObject({
    code: 'not-playable',
    detail,
    errors: [{ code: 'second-turn', detail }],
  });
});

it('gives each fault of a variation its code', async () => {
  const club = await server.club(0);
  const variation = {
    name: 'Ours',
    basedOn: 'ibf',
    incentives: [{ row: 'fours', target: 81, points: 2 }],
    jackpots: [{ row: 'fives', minimum: 26, stake: 4 }],
    bands: [10, 5].map((from) => ({ from, points: 1 })),
  };
  expect(await codesOf(server.admin.post(`${club.path}/rule-sets`, variation))).toEqual({
    '/incentives/0/target': 'target-too-high',
    '/jackpots/0/minimum': 'minimum-too-high',
    '/jackpots/0/row': 'jackpot-without-incentive',
    '/bands/0/from': 'first-band-not-zero',
    '/bands/1/from': 'bands-out-of-order',
  });
});

it('tells a missing field from a wrong one and an unknown one', async () => {
  const club = await server.club(0);
  expect(await codesOf(server.admin.post(`${club.path}/players`, { email: 1, age: 9 }))).toEqual({
    '/name': 'field-missing',
    '/email': 'field-invalid',
    '/age': 'field-unknown',
  });
});

it('says which setting an import needs', async () => {
  const club = await importingClub(server);
  const on = (date) => csv('Date,Player,Game 1', `${date},Ann,90`);
  expect(await codesOf(club.results(on('2026-04-02'), ''))).toEqual({
    '/ruleSet': 'rules-not-given',
  });
  expect(await codesOf(club.results(on('2/4/2026')))).toEqual({
    '/dateOrder': 'date-order-not-given',
  });
  expect(await codesOf(club.results(on('19/4/2026'), 'ruleSet=stc&dateOrder=mdy'))).toEqual({
    '/dateOrder': 'date-order-differs',
  });
  expect(await codesOf(club.results(await workbook({ Old: [['Ann', 90]] })))).toEqual({
    '/skipSheet': 'sheet-without-headings',
  });
});

it('lists every code of the rules in the manual', () => {
  const reasons = readFileSync('src/domain/rules/checks/reasons.ts', 'utf8');
  const codes = [...reasons.matchAll(/code: '(.+?)'/g)].map(([, code]) => code);
  const manual = readFileSync('docs/rules.md', 'utf8');
  expect(codes).toContain('box-impossible');
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});

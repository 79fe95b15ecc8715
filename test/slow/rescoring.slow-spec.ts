import { STANDARD_RULE_SETS } from '../../src/domain/rules/standard-rule-sets';
import { withBothCorrections } from '../../web/src/scorer/queue/both-corrections';
import { columns } from '../support/club';
import { csv } from '../support/importing';
import { jackpotCard, STRICTER } from '../support/jackpot';
import { useServer } from '../support/server';

const server = useServer();

it('rescores a finished live pad with a Balut jackpot, lists imported cards, and goes back', async () => {
  const { admin } = server;
  const club = await server.club(['Ann', 'Bo']);
  const [playerId] = club.ids;
  const vary = async (more) =>
    (await admin.make(`${club.path}/rule-sets`, { name: 'Ours', basedOn: 'jackpot', ...more })).id;
  const first = await vary({ jackpots: [{ row: 'balut', minimum: 35, stake: 8 }] });
  const night = await club.tournament({ ruleSet: first });
  await admin.make(`${night.pad()}/start`, { playerIds: [playerId] });
  const { boxes } = jackpotCard(playerId);
  const turns = Object.entries({ ...boxes, balut: [25, 0, 0, 0] }).flatMap(([row, own]) =>
    own.map((score) => ({ row, score })),
  );
  for (const [index, turn] of [{ row: 'balut', jackpot: true, score: 40 }, ...turns].entries()) {
    await admin.put(`${night.pad()}/turns/t${index}`, { playerId, ...turn }).expect(201);
  }
  const file = Buffer.from(csv('Date,Player,Game,Score,Points', '2026-03-05,Bo,1,400,5'));
  await admin
    .post(`${club.path}/imports/results?ruleSet=${first}`)
    .type('bin')
    .send(file)
    .expect(200);
  const figures = async () => columns(await night.standings(), 'name', 'score', 'points').join(' ');
  const before = await admin.read(night.pad());
  expect(await figures()).toBe('Ann,109,10 Bo,400,5');

  const ruleSet = await vary({ jackpots: [], balutScore: { base: 30, addPips: true } });
  const request = { ruleSet, tournamentIds: [night.id], keepTotals: true };
  const { nights } = await admin.make(`${club.path}/previews/rescore`, request);
  expect(nights).toMatchObject([{ unscored: [{ name: 'Bo', imported: true }] }]);
  await admin.make(`${club.path}/rescore`, request);
  expect(await figures()).toBe('Bo,400,5 Ann,119,2');

  await admin.make(`${club.path}/rescore`, { ...request, ruleSet: first });
  expect(await figures()).toBe('Ann,109,10 Bo,400,5');
  expect(await admin.read(night.pad())).toEqual({
    ...before,
    revision: before.revision + 2,
    etag: expect.any(String),
  });
});

it("joins a phone's correction to another's, on a pad with a lapsed jackpot", () => {
  const rules = { ...STANDARD_RULE_SETS.jackpot, ...STRICTER };
  const cardsWith = (changes) => {
    const card = jackpotCard('ann', { fours: 16 });
    return [{ ...card, kind: 'boxes', guess: 1, boxes: { ...card.boxes, ...changes } }];
  };
  const [theirs, mine] = [{ fives: [5, 0, 0, 0] }, { sixes: [6, 0, 0, 0] }];
  const version = { play: null, cards: cardsWith(theirs) };
  const action = { kind: 'whole', cards: cardsWith(mine), over: cardsWith({}) };
  expect(withBothCorrections(rules, version, action)).toMatchObject({
    cards: cardsWith({ ...theirs, ...mine }),
  });
});

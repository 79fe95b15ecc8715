import { cashClub } from '../support/cash';
import { columns } from '../support/club';
import { jackpotCard, STRICTER } from '../support/jackpot';
import { useServer } from '../support/server';

const server = useServer();

/** Ann wins by a Fours jackpot of 16. Bo and Cy are level, and throw off. */
async function playedSeason(ruleSetOf = undefined) {
  const { admin } = server;
  const club = await cashClub(server);
  const [ann, bo, cy] = club.ids;
  const season = await club.season();
  const ruleSet = (await ruleSetOf?.(club)) ?? 'jackpot';
  const fields = { ruleSet, seasonId: season.id, entries: [ann, bo, cy] };
  const night = await club.tournament(fields);
  const coming = await club.tournament({ ...fields, date: '2026-04-02' });
  const cards = [jackpotCard(ann, { fours: 16 }), jackpotCard(bo, {}, 6), jackpotCard(cy, {}, 6)];
  await admin.put(night.pad(), { cards }).expect(201);
  await admin.make(`${night.path}/throw-offs`, { playerIds: [cy, bo] });
  await night.pay(ann, bo, cy);
  await night.close();
  const tournamentIds = [night.id, coming.id];
  return {
    ...{ club, night, coming, cards, ruleSet: fields.ruleSet },
    preview: (more) => admin.post(`${club.path}/previews/rescore`, { tournamentIds, ...more }),
    rescore: (more) => admin.post(`${club.path}/rescore`, { tournamentIds, ...more }),
    results: async () => [
      await night.standings(),
      await season.shield(),
      await night.sheet(),
      (await admin.read(night.pad())).cards,
    ],
  };
}

const vary = async (club, more = {}) =>
  (await server.admin.make(`${club.path}/rule-sets`, { name: 'Ours', basedOn: 'jackpot', ...more }))
    .id;

it('shows what rescoring would change, does just that, and goes back to the same results', async () => {
  const { admin } = server;
  const { club, night, cards, preview, rescore, results } = await playedSeason();
  const ruleSet = await vary(club, STRICTER);
  const [before, { etag }] = [await results(), await admin.read(night.pad())];

  const { body } = await preview({ ruleSet }).expect(200);
  expect(body.nights[0]).toMatchObject({
    cards: [{ name: 'Ann', game: 1, before: { points: 1 }, after: { points: -1 } }],
    lapsedJackpots: [{ name: 'Ann', row: 'fours', figure: 16 }],
    winners: [{ before: ['Ann'], after: ['Cy'] }],
    lapsedThrowOffs: [],
    unscored: [],
  });
  expect(body.nights[0].prizes).toContainEqual({ name: 'Winner', before: ['Ann'], after: ['Cy'] });
  expect(body.shields[0].rows).toMatchObject([{ name: 'Ann', after: { figure: -1 } }, {}, {}]);
  expect(columns(body.money, 'name', 'before', 'after')).toEqual([
    ['Ann', 60_000, 0],
    ['Cy', 0, 60_000],
  ]);
  expect(await results()).toEqual(before);

  expect((await rescore({ ruleSet, tournamentIds: [night.id] }).expect(409)).body.code).toBe(
    'mixed-rule-sets',
  );
  await rescore({ ruleSet, reason: 'Our card says 20' }).expect(200);
  expect(columns(await night.standings(), 'name', 'points').join(' ')).toBe('Cy,-1 Bo,-1 Ann,-1');
  const correction = { cards: cards.with(1, { ...cards[1], guess: 3 }), reason: 'A slip' };
  await admin.put(night.pad(), correction).set('If-Match', etag).expect(412);
  const { items: revisions } = await admin.read(`${night.pad()}/revisions`);
  expect(revisions.map(({ kind, cards: [own] }) => [kind, own.points, own.jackpots])).toEqual([
    ['submitted', 1, { fours: 16 }],
    ['rescored', -1, { fours: 16 }],
  ]);
  const { items: log } = await admin.read(`${club.path}/log`);
  expect(log.filter(({ summary }) => summary === 'Rescored Club night under Ours.')).toHaveLength(
    2,
  );

  await rescore({ ruleSet: 'jackpot' }).expect(200);
  expect(await results()).toEqual(before);
});

it('saves an edit that a played season refused, and keeps the rules before it for the way back', async () => {
  const { admin } = server;
  const own = (club) => vary(club, { guessPoints: 5 });
  const { night, cards, ruleSet, rescore, results } = await playedSeason(own);
  const before = await results();
  const refusal = await admin.patch(`/rule-sets/${ruleSet}`, STRICTER).expect(409);
  expect(refusal.body.detail).toContain('Rescore its played nights');

  const { body } = await rescore({ ruleSet, corrections: STRICTER }).expect(200);
  expect(await admin.read(`/rule-sets/${ruleSet}`)).toMatchObject(STRICTER);
  expect(body.nights[0].earlierRuleSetName).toBe('Ours (before rescoring)');
  // Two corrections that cancel out leave Ann's throw on her card.
  for (const sent of [cards.with(1, { ...cards[1], guess: 3 }), cards]) {
    const { etag } = await admin.read(night.pad());
    await admin
      .put(night.pad(), { cards: sent, reason: 'A slip' })
      .set('If-Match', etag)
      .expect(200);
  }
  await rescore({ ruleSet: body.nights[0].earlierRuleSet }).expect(200);
  expect(await results()).toEqual(before);
});

it('names a throw-off that would lapse, and the cards that it cannot rescore', async () => {
  const { club, coming, preview, rescore } = await playedSeason();
  const ruleSet = await vary(club, { bands: [{ from: 0, points: 0 }] });
  const total = { playerId: club.ids[0], total: 400, points: 9 };
  await server.admin.put(coming.pad(), { cards: [total] }).expect(201);

  expect((await preview({ ruleSet }).expect(200)).body.nights).toMatchObject([
    { lapsedThrowOffs: [{ names: ['Cy', 'Bo'] }] },
    { cards: [], unscored: [{ name: 'Ann', game: 1, imported: false }] },
  ]);
  expect((await rescore({ ruleSet }).expect(409)).body.code).toBe('has-totals');
  await rescore({ ruleSet, keepTotals: true }).expect(200);
  expect(await coming.standings()).toMatchObject([{ score: 400, points: 9 }]);
});

it("refuses another game, another club's night, and a pad that is being played", async () => {
  const { admin } = server;
  const { club, coming, rescore } = await playedSeason();
  const [playerId] = club.ids;
  const ruleSet = await vary(club, STRICTER);
  const elsewhere = await (await server.club(1)).tournament({ ruleSet: 'jackpot' });
  expect((await rescore({ ruleSet: 'simple' }).expect(409)).body.code).toBe('other-game');
  await rescore({ ruleSet, tournamentIds: [elsewhere.id] }).expect(422);
  await rescore({ ruleSet: 'jackpot', corrections: STRICTER }).expect(422);

  const turn = { playerId, row: 'fours', jackpot: true, score: 16 };
  await admin.make(`${coming.pad()}/start`, { playerIds: [playerId] });
  await admin.put(`${coming.pad()}/turns/a`, turn).expect(201);
  expect((await rescore({ ruleSet }).expect(409)).body.code).toBe('playing');

  await coming.close();
  await rescore({ ruleSet }).expect(200);
  const retried = await admin.put(`${coming.pad()}/turns/a`, turn).expect(200);
  expect(retried.body.play.steps).toMatchObject([{ score: 16, lapsed: true }]);
});

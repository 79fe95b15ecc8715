import { columns, stcBoxes, totals } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';
import { fileAt, resultsAt } from '../support/travelling';
import { event, FIELD, HEADINGS, HILL, roster } from '../support/visiting';

const server = useServer();

describe('an away match', () => {
  const OURS = csv(
    'Date,Player,Team,Trophy,Game 1',
    '2026-03-05,Cy,Hill A,Interport Trophy,110',
    '2026-03-05,Di,Hill A,Interport Trophy,100',
  );

  it('is asked about, and claims no win', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    expect((await club.preview(OURS)).away).toBe('likely');
    await club.results(OURS, 'ruleSet=stc&awayAt=Harbour&placing=6 of 5').expect(422);
    await club.results(OURS, 'ruleSet=stc&awayAt=Harbour&placing=2nd of 5').expect(200);
    const [{ away, countsForShield }] = await club.list('tournaments');
    const placings = [{ place: 2, of: 5, team: null, playerId: null }];
    expect([away, countsForShield]).toEqual([{ host: 'Harbour', placings }, false]);
  });

  it("is what the hosts' export becomes when it is cut down to our own players", async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    await club.results(event(FIELD.slice(2)), HILL).expect(200);
    const away = { host: 'Harbour', placings: [] };
    expect(await club.list('tournaments')).toMatchObject([{ away, countsForShield: false }]);
  });

  it('makes no members of the hosts where their Club is deleted or emptied', async () => {
    const club = await importingClub(server, ['Cy', 'Di']);
    const withoutClub = (rows) =>
      event(rows)
        .replace(',Club,', ',')
        .replaceAll(/,(Harbour|Hill),/g, ',');
    const emptied = event(FIELD)
      .replaceAll(/,(Harbour|Hill),/g, ',,')
      .replace('Results From', 'Results From,Rows In All')
      .replaceAll('stc,Harbour', 'stc,Harbour,4');
    for (const file of [withoutClub(FIELD), withoutClub(FIELD.slice(1)), emptied]) {
      const { body } = await club.results(file, 'ourClub=unnamed').expect(422);
      expect(body.detail).toContain('needs its Club column');
    }
    await club.results(withoutClub(FIELD.slice(2)), 'ourClub=unnamed').expect(200);
    expect(await roster(club)).toEqual(['Cy', 'Di']);
  });

  it('takes its placings from the file, which makes no winner whom its Place denies', async () => {
    const placed = (rows) =>
      csv(
        `${HEADINGS},Place`,
        ...rows.map(
          ([name, side, score, place]) =>
            `2026-03-05,Cup,${name},${side},,1,${score},stc,Harbour,${place}`,
        ),
      );
    const [ann, bo, cy, di] = FIELD.map((row, index) => [...row, index + 1]);
    const club = await importingClub(server, ['Cy', 'Di']);
    const refusal = async (rows) =>
      (await club.results(placed(rows), HILL).expect(422)).body.detail;
    expect(await refusal([bo, cy, di])).toContain('nobody in it has Place 1');
    expect(await refusal([ann, bo, ['Cy', 'Hill', 140, 3]])).toContain('would make Cy the winner');
    await club.results(placed([cy, di]), HILL).expect(200);
    const [{ away }] = await club.list('tournaments');
    expect(columns(away.placings, 'playerId', 'place')).toEqual([
      [club.ids[0], 3],
      [club.ids[1], 4],
    ]);
  });

  it("comes back from the club's export, with each placing and its Baluts", async () => {
    const club = await importingClub(server, ['Cy', 'Di', 'Eve']);
    const placings = [
      { place: 2, of: 5 },
      { place: 1, team: 'Hill; "A": 1' },
      { place: 7, of: 40, playerId: club.ids[1] },
    ];
    const night = await club.tournament({ trophy: 'Cup', away: { host: 'Harbour', placings } });
    const [cy, di] = totals(club.ids, [0, 100]).cards;
    const cards = [{ playerId: cy.playerId, boxes: stcBoxes({ balut: [30] }) }, di];
    await server.admin.put(night.pad(), { cards }).expect(201);
    const moved = await importingClub(server);
    await moved.results(await fileAt(server.admin, `${club.path}/results.csv`), '').expect(200);
    const copy = await resultsAt(server.admin, (await moved.list('tournaments'))[0].id);
    expect(copy).toEqual(await resultsAt(server.admin, night.id));
    expect(columns(copy.players, 'name', 'baluts')).toEqual([
      ['Cy', 1],
      ['Di', null],
    ]);
  });
});

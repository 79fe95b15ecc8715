import { columns, totals } from '../support/club';
import { useServer } from '../support/server';

const server = useServer();

describe("a night's standings", () => {
  it('split equal points by score, and share what is still level', async () => {
    const club = await server.club(['Ann', 'Bo', 'Cy', 'Dee', 'Idle']);
    const night = await club.tournament({ ruleSet: 'ibf' });
    const figures = [
      [400, 10],
      [450, 10],
      [450, 10],
      [500, 9],
    ];
    const cards = figures.map(([total, points], seat) => ({
      playerId: club.ids[seat],
      total,
      points,
    }));
    await server.admin.put(night.pad(), { cards }).expect(201);
    expect(columns(await night.standings(), 'rank', 'name')).toEqual([
      [1, 'Bo'],
      [1, 'Cy'],
      [3, 'Ann'],
      [4, 'Dee'],
    ]);
  });

  it('answer 304 until something in them changes', async () => {
    const club = await server.club(['Ann']);
    const night = await club.tournament();
    await server.admin.put(night.pad(), totals(club.ids, [100])).expect(201);
    const path = `${night.path}/standings`;
    const { etag } = (await server.admin.get(path)).headers;
    await club.season();
    await server.admin.get(path).set('If-None-Match', etag).expect(304);
    await server.admin.patch(`/players/${club.ids[0]}`, { name: 'Anne' }).expect(200);
    const { body } = await server.admin.get(path).set('If-None-Match', etag).expect(200);
    expect(body.standings[0].name).toBe('Anne');
  });
});

describe('the Shield', () => {
  it('shows what counted, who moved, and what an unranked player needs', async () => {
    const club = await server.club(['Ann', 'Bo', 'Lucky']);
    const season = await club.season();
    const on = (date) => ({ seasonId: season.id, date });
    const later = await club.played(
      [
        [80, 80],
        [120, 120],
      ],
      on('2026-04-01'),
    );
    const earlier = await club.played([[100, 110], [90, 90], [169]], on('2026-03-01'));

    const { standings, tournaments } = await season.shield();
    expect(tournaments.map(({ id }) => id)).toEqual([earlier.id, later.id]);
    expect(columns(standings, 'rank', 'name', 'value', 'movement', 'needs')).toEqual([
      [1, 'Bo', 105, 2, null],
      [2, 'Ann', 92.5, 0, null],
      [null, 'Lucky', 169, null, { events: 0, games: 1 }],
    ]);
    await server.admin.patch(season.path, { shield: { method: 'total', bestOf: 1 } }).expect(200);
    expect((await season.shield()).standings[0]).toMatchObject({
      value: 240,
      events: 2,
      games: 4,
      results: [
        { tournamentId: earlier.id, value: 180, counted: false },
        { tournamentId: later.id, value: 240, counted: true },
      ],
    });
  });

  it('counts a night only while it is closed, and no trophy unless asked', async () => {
    const club = await server.club(1);
    const season = await club.season({ method: 'total' });
    const value = async () => (await season.shield()).standings[0]?.value;
    const night = await club.played([[100]], { seasonId: season.id });
    const cup = await club.played([[50]], { seasonId: season.id, trophy: 'Cup' });
    expect(await value()).toBe(100);
    await server.admin.patch(cup.path, { countsForShield: true }).expect(200);
    expect(await value()).toBe(150);
    await server.admin.make(`${night.path}/reopen`);
    expect(await value()).toBe(50);
  });

  it('gives a guest no event and no placing, even after they join', async () => {
    const club = await server.club([{ name: 'Guest', guest: true }, 'Ann', 'Bo']);
    const season = await club.season({ method: 'placings', placingPoints: [10, 5] });
    await club.played([[150], [100], [100]], { seasonId: season.id });
    await server.admin.patch(`/players/${club.ids[0]}`, { guest: false }).expect(200);
    expect(columns((await season.shield()).standings, 'rank', 'name', 'value')).toEqual([
      [1, 'Ann', 7.5],
      [1, 'Bo', 7.5],
    ]);
  });
});

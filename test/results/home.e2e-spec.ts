import { columns } from '../support/club';
import { daysFrom, places, yearOf } from '../support/history';
import { useServer } from '../support/server';

const server = useServer();
const read = (path) => server.admin.read(path);

describe("a club's home", () => {
  it('has the open nights of today, and the first one after', async () => {
    const club = await server.club(['Ann']);
    const { today } = await read(club.path);
    const day = (days) => daysFrom(today, days);
    await club.tournament({ name: 'Forgotten', date: day(-9), endsOn: day(-1) });
    await club.tournament({ name: 'Tonight', date: today });
    await club.tournament({ name: 'Weekend', date: day(-2), endsOn: today });
    await club.played([[100]], { name: 'Lunch', date: today });
    await club.tournament({ name: 'Later', date: day(9) });
    await club.tournament({ name: 'Sooner', date: day(1) });
    expect(await read(`${club.path}/home`)).toMatchObject({
      today: [{ name: 'Weekend' }, { name: 'Tonight' }],
      next: { name: 'Sooner' },
      last: { name: 'Lunch' },
    });
  });

  it('passes over a night with no card, and a season in which no member has played', async () => {
    const club = await server.club(['Ann', 'Bo', 'Cy', 'Di', 'Ed', { name: 'Gus', guest: true }]);
    const [old, young] = [
      await club.season({ method: 'total' }, yearOf(2020)),
      await club.season({ method: 'total' }, yearOf(2021)),
    ];
    await club.played([[120], [110], [100], [100], [90], [130]], {
      date: '2020-05-01',
      seasonId: old.id,
    });
    const empty = await club.tournament({ date: '2021-06-01', seasonId: young.id });
    await server.admin.make(`${empty.path}/close`, { force: true });
    const { last } = await read(`${club.path}/home`);
    expect([last.turnout, places(last.players)]).toEqual([
      6,
      [
        [1, 'Gus'],
        [2, 'Ann'],
        [3, 'Bo'],
      ],
    ]);

    await club.played([[], [], [], [], [], [99]], { date: '2021-05-01', seasonId: young.id });
    const { shield } = await read(`${club.path}/home`);
    expect(shield).toMatchObject({ season: '2020', decided: true, nights: 1 });
    expect(places(shield.leaders)).toEqual([
      [1, 'Ann'],
      [2, 'Bo'],
      [3, 'Cy'],
      [3, 'Di'],
      [5, 'Ed'],
    ]);
  });

  it('shows the best values while nobody is ranked, and then only those who are', async () => {
    const club = await server.club(7);
    const { id: seasonId } = await club.season({ method: 'total', minEvents: 2 }, yearOf(2020));
    const leaders = async () =>
      columns((await read(`${club.path}/home`)).shield.leaders, 'rank', 'value');
    await club.played([[99], [98], [97], [96], [95], [95], [94]], { date: '2020-05-01', seasonId });
    expect(await leaders()).toEqual([99, 98, 97, 96, 95, 95].map((value) => [null, value]));
    await club.played([[100]], { date: '2020-06-01', seasonId });
    expect(await leaders()).toEqual([[1, 199]]);
  });
});

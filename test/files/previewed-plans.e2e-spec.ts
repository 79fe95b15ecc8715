import { pick } from 'es-toolkit';
import { columns, totals } from '../support/club';
import { csv, importingClub } from '../support/importing';
import { useServer } from '../support/server';

const server = useServer();

it('lists the names in doubt first, with faults or without, and after a choice', async () => {
  const club = await importingClub(server, ['Ann Lee', 'Mei Chan', 'Mei Chun', 'Known']);
  const typed = ['Known', 'Kai (G)', 'Mei Chen', '"Lee, Ann"', 'Zoe Quill', 'Zoe Quill*'];
  const file = csv('Date,Player,G1', ...typed.map((name) => `2025-03-06,${name},90`));
  const preview = await club.preview(file);
  const shown = preview.names.map(({ name, doubt, mustChoose, candidates, newName }) => {
    return [name, doubt, mustChoose, columns(candidates, 'playerId', 'name').flat(), newName];
  });
  expect(shown).toEqual([
    ['Lee, Ann', 'same', true, [club.ids[0], 'Ann Lee'], 'Lee, Ann'],
    ['Zoe Quill*', 'same', true, [null, 'Zoe Quill'], 'Zoe Quill*'],
    ['Mei Chen', 'close', false, [club.ids[1], 'Mei Chan', club.ids[2], 'Mei Chun'], 'Mei Chen'],
    ['Kai (G)', null, false, [], 'Kai'],
    ['Zoe Quill', null, false, [], 'Zoe Quill'],
  ]);
  expect(preview).toMatchObject({ faultCount: 2, neededSeasons: [{ name: '2025', nights: 1 }] });

  const names = [
    { name: 'Lee, Ann', playerId: club.ids[0] },
    { name: 'Zoe Quill*' },
    { name: 'Mei Chen', playerId: club.ids[2] },
  ];
  const settled = await club.preview(file, 'ruleSet=stc&makeSeasons=true', { names });
  expect(settled).toMatchObject({ faultCount: 0, ...pick(preview, ['names', 'neededSeasons']) });
});

it('does not suggest a close name that plays in the same game', async () => {
  const club = await importingClub(server, ['Aino']);
  const doubtWith = async (game) => {
    const file = csv(
      'Date,Player,Game,Score',
      '2026-03-05,Aino,1,90',
      `2026-03-05,Väinö,${game},80`,
    );
    return columns((await club.preview(file)).names, 'name', 'doubt');
  };
  expect(await doubtWith(1)).toEqual([['Väinö', null]]);
  expect(await doubtWith(2)).toEqual([['Väinö', 'close']]);
});

it.each([
  { method: 'average' },
  { method: 'total', bestOf: 2 },
  { method: 'placings', placingPoints: [10, 7, 4, 1], minEvents: 2 },
])('shows the Shields that the import then gives: %j', async (shield) => {
  const club = await importingClub(server, ['Ann', 'Bo', 'Cy']);
  const { seasonId } = club;
  await server.admin.patch(`/seasons/${seasonId}`, { shield }).expect(200);
  await club.played([[100], [90], [80]], { date: '2026-01-08', seasonId });
  await club.played([[70], [95]], { date: '2026-02-05', seasonId });
  const filled = await club.tournament({ seasonId, entries: club.ids.slice(0, 2) });
  await server.admin.patch(`${filled.path}/entries/${club.ids[1]}`, { guest: true }).expect(200);
  const open = await club.tournament({ date: '2026-06-04', seasonId });
  await server.admin.put(open.pad(), totals(club.ids, [150])).expect(201);
  const file = csv(
    'Date,Player,G1,G2,Throw-off,Trophy',
    ...['2026-02-05,Cy,99,,,', '2026-02-05,Ann,70,60,,'],
    ...['2026-03-05,Ann,50,51,,', '2026-03-05,Bo,140,141,,', '2026-03-05,Dee,60,,,'],
    ...['2026-04-02,Ann,80,,3,', '2026-04-02,Kai (G),80,,1,', '2026-04-02,Cy,80,,2,'],
    ...['2026-05-07,Bo,160,,,Cup', '2026-06-04,Bo,160,,,'],
    ...['2025-05-01,Zed,77,,,', '2025-05-01,Dee,77,,,'],
  );
  const shieldNow = (id) => server.admin.read(`/seasons/${id}/standings`);
  const ranks = new Map(columns((await shieldNow(seasonId)).standings, 'name', 'rank'));
  const query = 'ruleSet=stc&makeSeasons=true';
  const { shields } = await club.preview(file, query);
  expect(await server.sql('SELECT FROM players WHERE club_id IS NULL')).toEqual([]);
  expect(await club.list('seasons')).toHaveLength(1);

  await club.results(file, query).expect(200);
  const real = (await club.list('seasons')).map(async ({ id, name }) => {
    const { tournaments, standings } = await shieldNow(id);
    const isNew = id !== seasonId;
    const rows = standings.map((row) => ({
      ...pick(row, ['rank', 'name', 'value', 'events', 'games']),
      rankBefore: isNew ? null : (ranks.get(row.name) ?? null),
    }));
    return { season: name, isNew, shield, nights: tournaments.length, standings: rows };
  });
  expect(shields).toEqual(await Promise.all(real));
  expect(columns(shields, 'season', 'nights')).toEqual([
    ['2026', 4],
    ['2025', 1],
  ]);
});

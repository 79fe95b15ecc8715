import { range } from 'es-toolkit';
import { review, signUpsOf } from '../../web/src/tournament-desk/paste-names/review';
import { useServer } from '../support/server';

const server = useServer();

const ROSTER = [
  'Ann Lee',
  'Tom Whitlock',
  'Tom Baker',
  'Søren Ødegård',
  'Robert Holm',
  'สมชาย ใจดี',
];
const from = (sender, said) => `[19:02, 05/03/2140] ${sender}: ${said}`;

async function openNight(more = []) {
  const { admin } = server;
  const club = await server.club([...ROSTER, ...more]);
  const night = await club.tournament({ entries: [], date: '2140-03-05' });
  const list = async (path) => (await admin.read(path)).items;
  const paste = async (text) => (await admin.make(`${night.path}/pasted-names`, { text })).names;
  return {
    club,
    night,
    /** Each person as their sure player, or as written with their candidates. */
    async read(...lines) {
      const roster = await list(`${club.path}/players`);
      const nameOf = (id) => roster.find((player) => player.id === id).name;
      return (await paste(lines.join('\n'))).map((each) => {
        const { name, playerId, candidateIds, isGuest, answer, doubt } = each;
        const open = isGuest ? `guest ${name}` : `${name}? ${candidateIds.map(nameOf).join(', ')}`;
        const who = playerId ? nameOf(playerId) : open.trim();
        return answer === 'yes' ? who : `${who} (${doubt ?? answer})`;
      });
    },
    /** Stores what the page's review would, with nothing chosen. */
    async store(text) {
      const signUps = await list(`${night.path}/sign-ups`);
      const dropped = await list(`${night.path}/sign-ups/dropped`);
      const known = { playerIds: new Set(club.ids), signUps, dropped };
      const rows = review(await paste(text), { who: {}, ticks: {} }, known);
      await admin.make(`${night.path}/sign-ups`, { signUps: signUpsOf(rows, signUps) });
      const stored = await list(`${night.path}/sign-ups`);
      const names = stored.map(({ name, guestOf }) =>
        guestOf ? `${name} of ${guestOf.name}` : name,
      );
      return { rows, names };
    },
  };
}

it('is sure of a name that fits one player, and asks about the rest', async () => {
  const { read, club } = await openNight();
  await server.admin.patch(`/players/${club.ids[0]}`, { otherNames: ['Bubbles'] }).expect(200);
  for (const [written, taken] of [
    ['ann', 'Ann Lee'],
    ['Lee, Ann', 'Ann Lee'],
    ['Bubbles', 'Ann Lee'],
    ['Tom W', 'Tom Whitlock'],
    ['soren odegard', 'Søren Ødegård'],
    ['พี่สมชาย', 'สมชาย ใจดี'],
    ['Tom', 'Tom? Tom Baker, Tom Whitlock'],
    ['Tom Whitlok', 'Tom Whitlok? Tom Whitlock'],
    ['Rob', 'Rob? Robert Holm'],
    ['Baker', 'Baker? Tom Baker'],
    ['@tomw', 'tomw? Tom Whitlock'],
    ['Zed', 'Zed?'],
  ])
    expect(await read(written)).toEqual([taken]);
});

it('prefers members to visitors and leavers, and never finds the anonymised', async () => {
  const visitors = ['Ann Quill', 'Bob Oster'].map((name) => ({ name, guest: true }));
  const { read, club } = await openNight([...visitors, 'Søren', 'Gone Away']);
  await server.admin.patch(`/players/${club.ids[2]}`, { left: true }).expect(200);
  await server.admin.make(`/players/${club.ids.at(-1)}/anonymise`, {});
  expect(await read('Ann', 'Tom', 'Tom Baker', 'Bob', 'Bob Oster', 'Søren', 'Anonymous')).toEqual([
    'Ann Lee',
    'Tom Whitlock',
    'Tom Baker',
    'Bob? Bob Oster',
    'Bob Oster',
    'Søren? Søren, Søren Ødegård',
    'Anonymous?',
  ]);
});

it('does not take a guest for the member who has their first name', async () => {
  const { read } = await openNight();
  expect(await read('Ann + guest Robert', 'Tom W + Søren', 'Tom B + Zed + Robert Holm')).toEqual([
    'Ann Lee',
    'guest Robert',
    'Tom Whitlock',
    'Søren? Søren Ødegård',
    'Tom Baker',
    'guest Zed',
    'Robert Holm',
  ]);
});

it('gives each person once, in order, with their last word', async () => {
  const { read } = await openNight();
  expect(
    await read(
      from('Ann Lee', '1. Ann\n2. Robert\n3. Tom W'),
      from('Tom Baker', 'no'),
      from('Tom Whitlock', "sorry, can't make it"),
      from('Søren', 'What time is it?'),
      from('Søren', '1. Ann\n2. Tom W\n3. Søren\n4. Ann'),
      from('Tom Baker', '👍'),
    ),
  ).toEqual([
    'Ann Lee',
    'Robert Holm (taken-off)',
    'Tom Whitlock (no)',
    'Søren Ødegård (unclear)',
    'Søren Ødegård',
    'Ann? Ann Lee (twice)',
    'Tom Baker (changed)',
  ]);
});

it('doubts a yes that its sender seems to take back, in words that are not understood', async () => {
  const { read } = await openNight();
  expect(
    await read(
      from('Ann Lee', '1. Ann\n2. Robert'),
      from('Ann Lee', 'Sorry, something came up'),
      from('Robert Holm', 'What time is it?'),
    ),
  ).toEqual(['Ann Lee (maybe)', 'Robert Holm', 'Ann Lee (unclear)', 'Robert Holm (unclear)']);
});

it('gives back the words beside an answer that it did not understand', async () => {
  const { store } = await openNight();
  const { rows } = await store(
    [
      from('Ann Lee', "I'm in, and the lodger tags along"),
      from('Tom Baker', "I'm in (Lotte as well)"),
      from('Robert Holm', "I'm in but will be late"),
      from('Ann Lee', '👍'),
    ].join('\n'),
  );
  expect(rows.map(({ pasted }) => pasted.unread)).toEqual(['the lodger tags along', 'Lotte', null]);
});

it('adds only the new names of a longer copy, and nobody who has dropped out', async () => {
  const { store, night, club } = await openNight();
  const first = '1. Ann +1\n2. Tom W + guest Bob\n3. Robert\n4. Cy (guest)\n5. Tom + guest Di';
  const stored = ['Ann Lee', 'Guest 1 of Ann Lee', 'Tom Whitlock', 'Bob of Tom Whitlock'];
  expect((await store(first)).names).toEqual([...stored, 'Robert Holm', 'Cy']);
  await server.admin.delete(`${night.path}/sign-ups/${club.ids[4]}`).expect(204);

  const longer = `${first.replace('+1', '+2').replace('Bob', 'bob')}\n6. Søren +1`;
  const all = [...stored, 'Cy', 'Guest 2 of Ann Lee', 'Søren Ødegård', 'Guest 3 of Søren Ødegård'];
  expect((await store(longer)).names).toEqual(all);
  const { rows, names } = await store("Søren + guest Eva\nAnn can't come");
  expect(names).toEqual(all);
  expect(rows.map(({ action, isTicked }) => [action, isTicked])).toEqual([
    [null, false],
    ['rename', true],
    ['drop', false],
  ]);
});

it('refuses too long a text and too many names, and stores nothing by reading', async () => {
  const { night, read } = await openNight();
  const send = (text) => server.admin.post(`${night.path}/pasted-names`, { text });
  await send('a'.repeat(100_001)).expect(422);
  const lines = range(1001).map((number) => `what about ${number}`);
  expect((await send(lines.join('\n')).expect(413)).body.detail).toContain('1,000');
  expect(await read(...range(10_000).map(() => 'Ann Lee'))).toEqual(['Ann Lee']);
  expect((await server.admin.read(`${night.path}/sign-ups`)).items).toEqual([]);
});

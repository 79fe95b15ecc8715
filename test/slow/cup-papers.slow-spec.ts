import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cupOf, qualified } from '../support/cups';
import { download, readPdf } from '../support/paper';
import { useServer } from '../support/server';

const server = useServer();
const textAt = async (path) => String((await download(server.admin.get(path))).body);
const linesAt = async (path) => (await textAt(path)).trim().split(/\r?\n/);

/** With SCREENSHOTS, keeps the PDF and the picture there. */
async function keep({ path }, name) {
  if (!process.env.SCREENSHOTS) return;
  for (const file of ['standings.pdf', 'summary.png']) {
    const { body } = await download(server.admin.get(`${path}/${file}`));
    writeFileSync(join(process.env.SCREENSHOTS, `${name}-${file}`), body);
  }
}

it('shows the line, a tie at it and who has gone home, while qualifying decides', async () => {
  const cup = await qualified(server.admin, { Ed: 110, Flo: 110, Gil: 90, Hal: 80 });
  await cup.withdraw('Bo', 1);

  expect(await textAt(`${cup.path}/summary.txt`)).toContain(
    'Top 4 go to the Final\nAbove the line: Ann, Cy and Di\nLevel at the line: Ed and Flo\nGone home: Bo\n',
  );
  expect((await linesAt(`${cup.path}/standings.csv`)).slice(0, 8)).toEqual([
    'Rank,Player,Stage reached,Top 4 go to the Final,G1,Qualifying,Score',
    '1,Ann,Qualifying,above the line,120,120,120',
    '2,Bo,Qualifying,gone home,119,119,119',
    '3,Cy,Qualifying,above the line,118,118,118',
    '4,Di,Qualifying,above the line,117,117,117',
    '5,Ed,Qualifying,level at the line,110,110,110',
    '5,Flo,Qualifying,level at the line,110,110,110',
    '7,Gil,Qualifying,,90,90,90',
  ]);
  const { text } = await readPdf(server.admin.get(`${cup.path}/standings.pdf`));
  expect(text).toContain('Qualifying·Game1·Top4gototheFinal');
  expect(text).toContain('2Bogonehome1193Cy');
  await keep(cup, 'line');
});

it('says where each figure was scored, when third place has more than the winner', async () => {
  const cuts = [{ afterGame: 1, places: 2, carry: false }];
  const cup = await qualified(server.admin, {}, 8, { cuts });
  await cup.draw(2).expect(201);
  await cup.play(2, { Ann: 70, Bo: 90 });
  const penalty = { playerId: cup.idsOf('Bo')[0], game: 2, amount: -5, reason: 'a fourth throw' };
  await server.admin.make(`${cup.path}/adjustments`, penalty);
  await server.admin.make(`${cup.path}/close`, {});

  const summary = await textAt(`${cup.path}/summary.txt`);
  expect(summary).toContain(
    '🥇 Bo: 85 in the Final\n🥈 Ann: 70 in the Final\n🥉 Cy: 118 in qualifying',
  );
  expect(summary).toContain('1st Bo: 85 (119 in qualifying)');
  expect(summary).toContain('Penalties and bonuses\nBo: penalty of 5, a fourth throw');
  expect((await linesAt(`${cup.path}/standings.csv`)).slice(1, 4)).toEqual([
    '1,Bo,Final,119,119,90,-5,85,85,"Game 2: -5, a fourth throw"',
    '2,Ann,Final,120,120,70,,70,70,',
    '3,Cy,Qualifying,118,118,,,,118,',
  ]);
  const { text } = await readPdf(server.admin.get(`${cup.path}/standings.pdf`));
  expect(text).toMatch(/Final·Game2,fromnothing.*1Bo11990-585.*Outafterqualifying.*3Cy1184Di/);
  expect(text).toContain('BoafourththrowFinal-5');
  await keep(cup, 'final');
});

it('names a wild card, and afterwards notes who went on against the totals', async () => {
  const cup = await qualified(server.admin);
  await cup.withdraw('Bo', 1);
  await cup.seat(2, 'Ann Cy Di Ed Hal').expect(200);
  await cup.play(1, { Gil: 150 });
  expect(await textAt(`${cup.path}/summary.txt`)).toContain(
    'Through: Ann, Cy and Di\nWild card: Hal\nAbove the line, with no seat: Gil\nSeated, below the line: Ed\nGone home: Bo\n',
  );
  await cup.play(2);
  const { text } = await readPdf(server.admin.get(`${cup.path}/standings.pdf`));
  expect(text).toMatch(/Halwentonfromoutsidethetop4.*Gilabovetheline,didnotgoon.*Bogonehome/);
  expect(text).toContain('Whowentoncandifferfromthesetotals');
  await keep(cup, 'notes');
});

it('draws no line at an away match', async () => {
  const cup = await qualified(server.admin);
  await cup.edit({ away: { host: 'Harbour', placings: [] } }).expect(200);
  expect(await textAt(`${cup.path}/standings.csv`)).not.toMatch(/Top 4|the line/);
});

it("gives each of a team's games, with scores carried into a final", async () => {
  const teams = ['Hill', 'Hill', 'Bay', 'Bay', 'Quay', 'Quay'];
  const cuts = [{ afterGame: 2, places: 2, carry: true }];
  const cup = await cupOf(server.admin, 6, { teams, games: 3, cuts, cutsBy: 'teams' });
  await cup.draw().expect(201);
  for (const game of [1, 2]) await cup.play(game);
  await cup.draw(3).expect(201);
  await cup.play(3, { Ann: 60, Bo: 60 });

  const { text } = await readPdf(server.admin.get(`${cup.path}/standings.pdf`));
  expect(text).toMatch(
    /Teams·Final·Games1to3,withscorescarried.*1Bay2352354702357052Hill239239478120598/,
  );
  await keep(cup, 'teams');
});

it('announces the format, and prints no pads for those who will be out', async () => {
  const cup = await cupOf(server.admin, 16, { date: '2090-03-05' });
  expect((await server.admin.make(`${cup.path}/announcement`)).text).toContain(
    '🏁 After game 1 the best 4 go on to the Final, starting from nothing.',
  );
  const { text } = await readPdf(server.admin.post(`${cup.path}/pads.pdf?game=2`));
  expect([text.includes('Table1'), text.includes('Table2')]).toEqual([true, false]);
});

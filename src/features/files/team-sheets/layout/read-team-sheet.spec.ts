import writeXlsx from 'write-excel-file/node';
import { readTeamSheet } from './read-team-sheet';

const send = (file, playerNames = ['Ann', 'Bo']) =>
  readTeamSheet(Buffer.from(file), { playerNames });

/** Each player as "name/team/club", by name. In a text, ¦ is a line's end. */
async function read(file, playerNames?) {
  const { lines } = await send(file.replaceAll?.('¦', '\n') ?? file, playerNames);
  return lines
    .map(({ name, team, club }) => [name, team, club].filter(Boolean).join('/'))
    .sort()
    .join(', ');
}

const TEAMS = 'Ann/Harbour A, Bo/Harbour A, Cy/Hill A, Di/Hill A';
const WITH_CLUBS = 'Ann/Harbour A/Harbour, Bo/Harbour A/Harbour, Cy/Hill A/Hill, Di/Hill A/Hill';
const ROWS = 'Ann,Harbour A,Harbour¦Bo,Harbour A,Harbour¦Cy,Hill A,Hill¦Di,Hill A,Hill';

it.each([
  ['a row for each player', `Name,Team,Club¦${ROWS}`],
  ['titles above', `Interport 2026¦Teams¦Venue: Upper Bar, 7:30¦¦Name,Team,Club¦${ROWS}`],
  ['no headings', ROWS],
  ['no headings, under a title', `Interport: teams¦${ROWS}`],
  [
    'no headings, in another order',
    'Harbour,Harbour A,Ann¦Harbour,Harbour A,Bo¦Hill,Hill A,Cy¦Hill,Hill A,Di',
  ],
  [
    'Danish headings',
    'Klub;Nr;Hold;Navn¦Harbour;1;Harbour A;Ann¦Harbour;2;Harbour A;Bo¦Hill;3;Hill A;Cy¦Hill;4;Hill A;Di',
  ],
  ['sides written once', 'Club,Team,Name¦Harbour,Harbour A,Ann¦,,Bo¦¦Hill,Hill A,Cy¦,,Di'],
  [
    'sides in rows of their own',
    'Club,Team,Name¦Harbour¦,Harbour A¦,,Ann¦,,Bo¦Hill¦,Hill A¦,,Cy¦,,Di',
  ],
  [
    'a row for each team',
    'Team,Club,Captain,Player 2,Player 3¦Harbour A,Harbour,Ann,Bo,-¦Hill A,Hill,Cy,Di',
  ],
  ['a list in a cell', 'Team\tClub\tPlayers¦Harbour A\tHarbour\tAnn, Bo¦Hill A\tHill\tCy & Di'],
  [
    'tables side by side',
    'Name,Team,Club,,Name,Team,Club¦Ann,Harbour A,Harbour,,Cy,Hill A,Hill¦Bo,Harbour A,Harbour,,Di,Hill A,Hill',
  ],
  [
    'a table under each name',
    'Harbour A¦Name,Club¦Ann,Harbour¦Bo,Harbour¦¦Hill A¦Name,Club¦Cy,Hill¦Di,Hill',
  ],
  ['a message with clubs', 'Harbour:¦Harbour A: Ann, Bo¦Hill:¦Hill A: Cy, Di'],
  [
    'a message with labels',
    'Club: Harbour¦Team: Harbour A¦Captain: Ann¦Bo¦Club: Hill¦Team: Hill A¦Players: Cy, Di',
  ],
])('reads names, teams and clubs from %s', async (_, text) => {
  expect(await read(text)).toBe(WITH_CLUBS);
});

it.each([
  ['a column for each team', 'Harbour A,Hill A¦Ann,Cy¦Bo,Di'],
  ['numbered columns', 'Teams¦,Harbour A,Hill A¦1,Ann,Cy¦2,Bo,Di'],
  ['columns headed Name', 'Harbour A,Hill A¦Name,Name¦Ann,Cy¦Bo,Di'],
  ['a row for each team', 'Harbour A,Ann,Bo¦Hill A,Cy,Di'],
  ['teams written once', 'Ann,Harbour A¦Bo,¦Cy,Hill A¦Di,'],
  ['a line for each team', 'Harbour A: Ann, Bo¦Hill A: Cy and Di.'],
  ['dashes', 'Harbour A - Ann, Bo¦Hill A – Cy & Di'],
  [
    'a chat',
    '[12/03/26, 19:02] Tom: Hi all, here are the teams!¦*Harbour A:* Ann (C), Bo 🎲¦Hill A: Cy, Di¦Cheers',
  ],
  ['names under colons', 'Teams for Friday:¦Harbour A:¦Ann¦Bo¦Hill A:¦Cy¦Di¦¦Thanks'],
  ['names under teams', 'Interport¦Harbour A¦Ann¦Bo¦Hill A¦Cy¦Di'],
  ['numbered lists', 'Harbour A¦1. Ann¦2. Bo¦Hill A¦1. Cy¦2. Di'],
  ['lists under teams', 'Harbour A¦Ann, Bo¦Hill A¦Cy, Di'],
])('reads names and teams from %s', async (_, text) => {
  expect(await read(text)).toBe(TEAMS);
  expect(await read(text, [])).toBe(TEAMS);
});

it.each([
  ['Sharks¦Ann¦Bo¦¦Jets¦Cy¦Di', 'Ann/Sharks, Bo/Sharks, Cy/Jets, Di/Jets'],
  ['Sharks,Jets¦Ann,Cy¦Bo,Di', 'Ann/Sharks, Bo/Sharks, Cy/Jets, Di/Jets'],
  ['Sharks,Ann,Bo¦Jets,Cy,Di', 'Ann/Sharks, Bo/Sharks, Cy/Jets, Di/Jets'],
  ['Ann & Bo¦Cy & Di', 'Ann/Ann & Bo, Bo/Ann & Bo, Cy/Cy & Di, Di/Cy & Di'],
  ['Interport 2026¦Names¦Ann¦Bo¦Cy', 'Ann, Bo, Cy'],
  ['# Exported: 2026-03-05¦# Source: Hill¦Time: 7pm¦Reds: Ann 👩‍💻, Bo', 'Ann/Reds, Bo/Reds'],
  ['Name,Team¦Ann,A¦Bo,¦Printed on 5 March 2026', 'Ann/A, Bo/A'],
  ['Team 1: Ann, Bo¦Reserves: Cy', 'Ann/Team 1, Bo/Team 1, Cy'],
  ['Name,Team¦Ann,A¦Bo,A¦Cy,¦Total', 'Ann/A, Bo/A, Cy'],
  ['Name,Team,Club¦Cy,A,Hill¦Di,A,Hill¦Ann,B,¦Bo,B,', 'Ann/B, Bo/B, Cy/A/Hill, Di/A/Hill'],
  ['Name,Team,Club¦Cy,A,Hill¦Di,A,¦Ann,B,¦Bo,B,', 'Ann/B, Bo/B, Cy/A/Hill, Di/A/Hill'],
  ['Club,Team,Name¦Hill,A,Cy¦,,Di¦,B,Ed¦,,Flo', 'Cy/A/Hill, Di/A/Hill, Ed/B/Hill, Flo/B/Hill'],
  ['Name,Club¦Cy,Hill¦Di,¦Ed,Peak¦Flo,', 'Cy/Hill, Di/Hill, Ed/Peak, Flo/Peak'],
  ['Surname,First name,Team¦Lee,Ann,A', 'Ann Lee/A'],
])('reads %s', async (text, players) => {
  expect(await read(text)).toBe(players);
});

it('reads merged cells, and a sheet for each team', async () => {
  const merged = (value) => ({ value, rowSpan: 2 });
  const block = (team, club, one, other) => [
    [merged(club), merged(team), one],
    [null, null, other],
  ];
  const data = [
    ['Club', 'Team', 'Name'],
    ...block('Harbour A', 'Harbour', 'Ann', 'Bo'),
    ...block('Hill A', 'Hill', 'Cy', 'Di'),
  ];
  expect(await read(await writeXlsx(data).toBuffer())).toBe(WITH_CLUBS);
  const sheets = [
    { sheet: 'Harbour A', data: [['Name'], ['Ann'], ['Bo']] },
    { sheet: 'Notes', data: [['Bring dice']] },
    { sheet: 'Hill A', data: [['Name'], ['Cy'], ['Di']] },
  ];
  expect(await read(await writeXlsx(sheets).toBuffer())).toBe(TEAMS);
});

it.each([
  ['', 'names no player'],
  ['Name,Team¦Lee, Ann,A', '"A" stands under no heading'],
  ['Spieler,Team¦Ann,A', 'No column is headed Name. If "Spieler"'],
  ['Name,Mannschaft¦Ann,A', 'No column is headed Team. If "Mannschaft"'],
  ['Name¦Harbour A¦Ann', '"Harbour A" looks like a team'],
  ['Ann,Bo¦Cy,Di', 'not clear which of these are players'],
  ['Ann - Harbour A¦Bo - Harbour A', 'either way round'],
  ['Reds: Ann, Bo. Blues: Cy, Di', 'a line of its own'],
  ['Bo, Reds: Ann¦Di, Blues: Cy', 'a line of its own'],
  ['Harbour A,Hill A,Hill B', 'not clear which'],
  ['Name,Team¦#REF!,A', 'the error #REF!'],
  [`Name,Team${'¦Ann,A'.repeat(1001)}`, '1,000 players at most'],
])('says what is wrong with sheet %#', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

// node scripts/make-release-fixture.mjs BUILT_RELEASE NEW_FOLDER
// Has a release store a club with one of everything. Keeps its data folder, a backup, and its answers.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

const [release, output] = process.argv.slice(2);
const PORT = process.env.PORT ?? '3000';
const DATA_DIR = mkdtempSync(join(tmpdir(), 'balut-fixture-'));
const CLUB = '/clubs/quay';
const ROWS = ['fours', 'fives', 'sixes', 'straight', 'house', 'choice', 'balut'];
const password = 'five dice in a leather pot';
const tokens = {};

async function serve() {
  const admin = { ADMIN_EMAIL: 'admin@example.test', ADMIN_PASSWORD: password };
  const env = { PORT, DATA_DIR, LOG_LEVEL: 'error', ...admin };
  const server = spawn(process.execPath, [join(release, 'dist/src/main.js')], { env });
  process.on('exit', () => server.kill());
  await once(server.stdout, 'data');
  return () => server.kill() && once(server, 'close');
}

async function send(method, path, body, { as = 'secretary', ...headers } = {}) {
  const response = await fetch(`http://127.0.0.1:${PORT}/api/v1${path}`, {
    method,
    headers: { ...(tokens[as] && { authorization: `Bearer ${tokens[as]}` }), ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  if (!response.ok) assert.fail(`${method} ${path}: ${await response.text()}`);
  const isJson = response.headers.get('content-type')?.includes('json');
  return isJson ? response.json() : Buffer.from(await response.arrayBuffer());
}
const [get, post, put, patch, remove] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((method) =>
  send.bind(null, method),
);

async function answersTo(paths) {
  const answers = {};
  for (const path of paths) answers[path] = await get(path);
  return answers;
}

async function invite(key, name, role, as = 'secretary') {
  const { token } = await post(`${CLUB}/invitations`, { role }, { as });
  const account = { token, name, email: `${key}@example.test`, password };
  tokens[key] = (await post('/invitations/accept', account, { as: 'nobody' })).token;
  return (await get('/accounts/me', undefined, { as: key })).id;
}

async function tournament(name, date, playerIds, { teams = [], ...fields } = {}) {
  const plan = { name, date, ruleSet: 'stc', games: 1, ...fields };
  const path = `/tournaments/${(await post(`${CLUB}/tournaments`, plan)).id}`;
  const entries = playerIds.map((playerId, seat) => ({ playerId, team: teams[seat] }));
  await post(`${path}/entries`, { entries });
  return path;
}

const pad = (path, game = 1, table = 1) => `${path}/games/${game}/tables/${table}/pad`;
const totals = (ids, scores) => ({
  cards: scores.map((total, seat) => ({ playerId: ids[seat], total })),
});
const boxes = (scores) => Object.fromEntries(ROWS.map((row, at) => [row, [scores[at]]]));

let stop = await serve();
tokens.admin = (await post('/sessions', { email: 'admin@example.test', password })).token;
await post('/clubs', { slug: 'quay', name: 'Quay', timeZone: 'Asia/Bangkok' }, { as: 'admin' });

// People. The secretary and a guest are both called Tom.
await invite('secretary', 'Tom', 'secretary', 'admin');
await patch(CLUB, { name: 'Quay Club', wallHigh: 140, wallLow: 60 });
await patch(`${CLUB}/members/${await invite('scorer', 'Sam', 'member')}`, { role: 'scorer' });
await remove(`${CLUB}/members/${await invite('leaver', 'Lee', 'member')}`);
const memberId = await invite('member', 'Mei Chen', 'member');
const ids = [];
for (const name of ['Mei', 'Søren', 'สมชาย', 'Ann', 'Tom', 'Rob', 'Robert', 'Una Quist', 'Slip']) {
  ids.push((await post(`${CLUB}/players`, { name, guest: name === 'Tom' })).id);
}
const [mei, soren, somchai, ann, tom, rob, robert, una, slip] = ids;
const four = [mei, soren, somchai, ann];
await patch(`/players/${mei}`, { accountId: memberId, memberNo: '7', email: 'mei@example.test' });
await patch(`/players/${ann}`, { name: 'Anne' });
await remove(`/players/${slip}`);

// Seasons and rules. The season is over, so no answer depends on the day.
const year = (name) => ({ name, startsOn: `${name}-01-01`, endsOn: `${name}-12-31` });
const { id: seasonId } = await post(`${CLUB}/seasons`, year('2025'));
const season = `/seasons/${seasonId}`;
await patch(season, { shield: { method: 'total' } });
await remove(`/seasons/${(await post(`${CLUB}/seasons`, year('2019'))).id}`);
const vary = async (name) => (await post(`${CLUB}/rule-sets`, { name, basedOn: 'stc' })).id;
const houseRules = await vary('House rules');
await patch(`/rule-sets/${houseRules}`, { balutScore: { base: 20, addPips: true } });
await remove(`/rule-sets/${await vary('Unused')}`);

// A cup: teams, a draw, whole pads, a correction, a voided pad, prizes, and both ends of the Wall.
const teams = ['Red', 'Red', 'Blue', 'Blue'];
const cupFields = { seasonId, games: 2, trophy: 'Quay Cup', teams };
const cup = await tournament('Cup', '2025-01-09', four, cupFields);
await post(`${cup}/draw`, { seed: 1 });
await remove(`${cup}/draw`);
await post(`${cup}/draw`, { seed: 2, method: 'fixed' });
await put(`${cup}/games/2/seating`, { tables: [{ table: 1, playerIds: four.toReversed() }] });
const cards = [
  [16, 20, 24, 20, 28, 27, 30],
  [4, 5, 6, 0, 0, 12, 0],
  [12, 15, 18, 20, 22, 24, 0],
  [12, 10, 18, 15, 0, 21, 0],
].map((scores, seat) => ({ playerId: four[seat], boxes: boxes(scores) }));
await put(pad(cup), { cards, scorer: 'Anne' }, { as: 'scorer' });
await put(pad(cup, 2), totals(four, [1, 2, 3, 4]));
await post(`${pad(cup, 2)}/void`, { reason: "Another table's pad" });
const { etag } = await put(pad(cup, 2), { cards });
const swapped = cards.map((card, seat) => ({ ...card, playerId: four.at(-1 - seat) }));
const correction = { cards: swapped, reason: 'Tom misread it' };
await put(pad(cup, 2), correction, { 'if-match': etag });
const prize = async (name) => `${cup}/prizes/${(await post(`${cup}/prizes`, { name })).id}`;
await patch(await prize('Best hat'), { playerIds: [ann] });
await remove(await prize('Worst hat'));
await post(`${cup}/close`);

// A tie and its throw-off, a moved pad and a moved entry. Then a merge and an anonymising.
const tied = [mei, soren, rob, una, tom];
const tie = await tournament('March', '2025-03-06', [...tied, ann], { seasonId, games: 2 });
await patch(tie, { name: 'March night', games: 1, confirmPads: true });
await remove(`${tie}/entries/${ann}`);
await patch(`${tie}/entries/${tom}`, { club: 'Peak' });
tokens.closedTable = (await post(`${tie}/tables/2/link`)).token;
const sent = await put(pad(tie, 1, 2), totals(tied, [120, 120, 80, 70, 99]), { as: 'closedTable' });
await post(`${pad(tie, 1, 2)}/confirm`, {}, { 'if-match': sent.etag });
await post(`${pad(tie, 1, 2)}/move`, { game: 1, table: 1, reason: 'Wrong table' });
await post(`${tie}/close`);
await post(`${tie}/reopen`);
await post(`${tie}/throw-offs`, { playerIds: [soren, mei] });
await post(`${tie}/close`);
const varied = await tournament('House night', '2024-04-04', [mei, ann], { ruleSet: houseRules });
await put(pad(varied), totals([mei, ann], [150, 77]));
await post(`${varied}/entries/${ann}/move`, { toPlayerId: somchai });
await post(`${varied}/close`);
await post(`/players/${rob}/merge`, { intoId: robert });
await post(`/players/${una}/anonymise`);
await remove(await tournament('Called off', '2025-05-01', [mei]));
const rrule = 'FREQ=MONTHLY;BYDAY=1TH;COUNT=2';
const schedule = { name: 'Monthly', ruleSet: 'stc', games: 2, rrule, startsOn: '2025-11-01' };
await post(`${season}/schedule`, schedule);

// Imports: one that was undone, one with a corrected card, and two that can be undone whole.
const upload = async (path, ...lines) =>
  `/imports/${(await post(`${CLUB}/imports/${path}`, lines.join('\n'))).id}`;
const results = (...lines) => upload('results?ruleSet=stc', 'Date,Player,Game 1', ...lines);
await remove(await results('2025-06-05,Mistake,50'));
await results('2025-07-03,Mei,100', '2025-07-03,Anne,90');
const [july] = (await get(`${CLUB}/tournaments?from=2025-07-03&to=2025-07-03`)).items;
await put(`/tournaments/${july.id}/games/1/cards/${ann}`, { total: 91, reason: 'Mistyped' });
const imports = [
  await upload('players', 'Name,Email', 'Freja,', 'Søren,soren@example.test'),
  await results('2025-08-07,Mei,145', '2025-08-07,Ngozi,105', '2025-11-06,Anne,98'),
].toReversed();

// A live pad in its third round, with a turn that was undone and one undone before it arrived.
const live = await tournament('Tonight', '2025-12-18', [mei, soren], { seasonId });
await put(`${live}/games/1/seating`, { tables: [{ table: 1, playerIds: [mei, soren] }] });
await post(`${live}/pads.pdf`);
tokens.table = (await post(`${live}/tables/1/link`)).token;
const atTable = { as: 'table' };
const turns = ROWS.flatMap((row) =>
  [mei, soren].map((playerId, seat) => ({
    path: `${pad(live)}/turns/${row}-${seat}`,
    body: { playerId, row, score: cards[2 + seat].boxes[row][0] },
  })),
);
await post(`${pad(live)}/start`, { playerIds: [mei, soren], scorer: 'Søren' }, atTable);
const playedTurns = turns.splice(0, 5);
for (const { path, body } of playedTurns) await put(path, body, atTable);
const undoneTurns = ['undone', 'overtaken'].map((id) => `${pad(live)}/turns/${id}`);
await put(undoneTurns[0], turns[0].body, atTable);
await remove(undoneTurns[0], undefined, atTable);
await remove(undoneTurns[1], undefined, atTable);

// Links.
const invitation = () => post(`${CLUB}/invitations`, { role: 'scorer' });
await remove(`${CLUB}/invitations/${(await invitation()).id}`);
tokens.invitation = (await invitation()).token;
tokens.revokedView = (await post(`${CLUB}/view-link`)).token;
await remove(`${CLUB}/view-link`);
tokens.view = (await post(`${CLUB}/view-link`)).token;
tokens.calendar = (await post(`${CLUB}/calendar-link`, undefined, { as: 'member' })).token;
tokens.reset = (await post(`/accounts/${memberId}/reset-link`, undefined, { as: 'admin' })).token;

const under = (path, ...endings) => endings.map((ending) => path + ending);
const outcomes = [
  ...under(CLUB, '/players', '/wall', '/honours', '/imports'),
  ...under(season, '/standings'),
  ...[mei, ann, robert].map((id) => `/players/${id}/records`),
];
const answers = await answersTo([
  ...outcomes,
  ...under(CLUB, '', '/seasons', '/rule-sets', '/tournaments', '/invitations', '/view-link'),
  `/players/${mei}/versus/${soren}`,
  ...[cup, tie, varied, live].flatMap((path) => under(path, '/standings', '/entries', '/pads')),
  ...under(cup, '/prizes', '/draw'),
  ...under(tie, '/throw-offs'),
  ...[pad(cup, 2), pad(tie), pad(live)].flatMap((path) => under(path, '', '/revisions')),
]);
const { items: log } = await get(`${CLUB}/log?limit=500`);
const madeAt = new Date();

mkdirSync(output);
writeFileSync(join(output, 'backup.balut'), await get('/backup', undefined, { as: 'admin' }));
await stop();
const tar = ['-c', '--owner=0', '--group=0', '--numeric-owner', '--sort=name', '-C', DATA_DIR, '.'];
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
const packed = brotliCompressSync(execFileSync('tar', tar, { maxBuffer: Infinity }), { params });
writeFileSync(join(output, 'data-folder.tar.br'), packed);

// What the release itself makes of finishing the game and undoing the imports.
stop = await serve();
for (const { path, body } of turns) await put(path, body, atTable);
await post(`${live}/close`);
for (const path of imports) await remove(path);
const laterAnswers = await answersTo([...outcomes, `${live}/standings`]);
await stop();
rmSync(DATA_DIR, { recursive: true });

const play = { tournament: live, playedTurns, undoneTurns, turns };
const story = { madeAt, password, tokens, play, imports, log, answers, laterAnswers };
const lines = Object.entries(story).map(([key, value]) => `"${key}":${JSON.stringify(value)}`);
writeFileSync(join(output, 'answers.json'), `{\n${lines.join(',\n')}\n}\n`);

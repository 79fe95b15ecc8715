import { readFileSync } from 'node:fs';
import { chunk } from 'es-toolkit';
import pg from 'pg';
import { openEmbedded } from '../dist/src/platform/database/embedded/embedded.js';
import { BOXES, newClub, newTournament } from './club-data.mjs';
import { compare, millisecondsOf, report } from './figures.mjs';
import { newStorage, scratchPath, startServer } from './servers.mjs';
import { requestOf, Connection } from './connection.mjs';

const CLUBS = 32;
const WARM_UP_PADS = 30;

export async function pads(database) {
  const original = await newStorage(database);
  const byClub = await makeClubs(original, database === 'embedded' ? 8 : 16);
  const total = byClub.flat().length;
  const timed = total - CLUBS * WARM_UP_PADS;

  const server = await startServer(await newStorage(database, original));
  const connections = byClub.map(() => new Connection(server.port));
  const ours = await timeAfterWarmUp(byClub, (request, club) => submit(connections[club], request));
  await server.stop();

  const statements = await recordStatements(await newStorage(database, original), byClub);
  const { DATABASE_URL, DATA_DIR } = await newStorage(database, original);
  const embedded = !DATABASE_URL && (await openEmbedded(DATA_DIR));
  const pool = new pg.Pool(embedded ? embedded.pool : { connectionString: DATABASE_URL });
  const bare = await timeAfterWarmUp(chunk(statements, total / CLUBS), (ofOnePad) =>
    replay(pool, ofOnePad),
  );
  await pool.end();
  if (embedded) await embedded.close();

  compare(
    `Submitting pads, ${CLUBS} clubs at once`,
    (1000 * timed) / ours,
    (1000 * timed) / bare,
    '/s',
    'at least 0.4',
  );
  report(
    'Statements for a pad, with BEGIN and COMMIT',
    statements.flat().length / total,
    '',
    '(at most 10)',
  );
}

/** Each club's requests: a whole pad for every table of every game. */
async function makeClubs(storage, games) {
  const server = await startServer(storage);
  const byClub = [];
  while (byClub.length < CLUBS) {
    const {
      path,
      games: seating,
      tokens,
    } = await newTournament(server, await newClub(server), 52, games);
    const padOf = (game, { table, playerIds }) => {
      const body = { cards: playerIds.map((playerId) => ({ playerId, boxes: BOXES })) };
      return requestOf('PUT', `${path}/games/${game}/tables/${table}/pad`, tokens[table], { body });
    };
    byClub.push(seating.flatMap(({ game, tables }) => tables.map((table) => padOf(game, table))));
  }
  await server.stop();
  return byClub;
}

async function timeAfterWarmUp(byClub, run) {
  const allClubs = (from, to) =>
    Promise.all(
      byClub.map(async (own, club) => {
        for (const pad of own.slice(from, to)) await run(pad, club);
      }),
    );
  await allClubs(0, WARM_UP_PADS);
  return millisecondsOf(() => allClubs(WARM_UP_PADS));
}

async function submit(connection, request) {
  const { status } = await connection.send(request);
  if (status !== 201) throw new Error(`A pad was answered with ${status}`);
}

/** The statements of each pad, as a real server sends them when the pads come one at a time. */
async function recordStatements(storage, byClub) {
  const STATEMENTS = scratchPath();
  const server = await startServer(storage, {
    nodeArgs: ['--import', './bench/record-statements.mjs'],
    env: { STATEMENTS },
  });
  const connection = new Connection(server.port);
  for (const request of byClub.flat()) await submit(connection, request);
  await server.stop();

  const transactions = [[]];
  for (const statement of JSON.parse(readFileSync(STATEMENTS, 'utf8'))) {
    transactions.at(-1).push(statement);
    if (statement[0] === 'COMMIT') transactions.push([]);
  }
  return transactions.filter((some) =>
    some.some(([text]) => text.text?.includes('INSERT INTO pads')),
  );
}

async function replay(pool, statements) {
  const client = await pool.connect();
  for (const [text, values] of statements) await client.query(text, values ?? undefined);
  client.release();
}

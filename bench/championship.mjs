import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { BOXES, newClub, newTournament } from './club-data.mjs';
import { compare, percentile, report } from './figures.mjs';
import { openPages } from './pages.mjs';
import { newStorage, startServer } from './servers.mjs';
import { openWatchers } from './watchers.mjs';
import { requestOf, Connection } from './connection.mjs';

const PLAYERS = 300;
const WATCHERS = 1000;
const SECONDS = 30;
const STEPS_A_GAME = 29;
const MOST_MEGABYTES = { embedded: 600, PostgreSQL: 250 };

export async function championship(database) {
  const storage = await newStorage(database);
  // The first start of an embedded database also creates it, which a day of play does not.
  await (await startServer(storage)).stop();
  const server = await startServer(storage);
  const club = await newClub(server);
  const tournament = await newTournament(server, club, PLAYERS, 8);
  const { token } = await server.call('POST', `${club.path}/view-link`);
  const tables = tournament.games[0].tables.map(({ table }) => ({
    table,
    connection: new Connection(server.port),
    steps: stepsOf(tournament, table),
  }));
  // Tables drift apart, so pads finish all the time and the standings keep changing.
  for (const { table, connection, steps } of tables) {
    for (const request of steps.splice(0, table % STEPS_A_GAME)) await connection.send(request);
  }

  const alone = await play(tables);
  const room = { port: server.port, path: tournament.path, token };

  async function playWatched(run, { onPages }) {
    const watchers = await openWatchers(WATCHERS, room, { rereads: !onPages });
    const pages = onPages && openPages(WATCHERS, room);
    const watched = await play(tables);
    const paged = pages && (await pages.close());
    await sleep(2000);
    const { delays, reads, errors } = watchers.close(watched.sentAt);

    compare(`A turn's 99th percentile, ${run}`, watched.slow, alone.slow, 'ms', 'aim: 100 ms');
    report(
      "  A watcher's hearing, 99th percentile",
      percentile(delays, 0.99),
      'ms',
      '(aim: 1,000)',
    );
    if (paged) report("  A page's rereading, 99th percentile", percentile(paged.times, 0.99), 'ms');
    else report('  Standings read', reads / SECONDS, '/s');
    const allErrors = errors + watched.errors + alone.errors + (paged?.errors ?? 0);
    report('  Errors, and changes not heard', allErrors, '', '(none)');
    report('  Memory', server.megabytes(), 'MB', `(at most ${MOST_MEGABYTES[database]})`);
  }
  for (const run of ['first run', 'second run', 'third run'])
    await playWatched(run, { onPages: false });
  await playWatched("with the web app's pages open", { onPages: true });
  await server.stop();
}

/** Game after game, the table's requests: a start, and 28 turns. */
function stepsOf({ path, games, tokens }, table) {
  return games.flatMap(({ game, tables }) => {
    const { playerIds } = tables[table - 1];
    const pad = `${path}/games/${game}/tables/${table}/pad`;
    const turns = Object.entries(BOXES).flatMap(([row, [score]]) =>
      playerIds.map((playerId, seat) =>
        requestOf('PUT', `${pad}/turns/${row}-${seat}`, tokens[table], {
          body: { playerId, row, score },
        }),
      ),
    );
    return [requestOf('POST', `${pad}/start`, tokens[table], { body: { playerIds } }), ...turns];
  });
}

/** A step a table each second. A step's time runs from when it was due, so that none hides a stall. */
async function play(tables) {
  const start = performance.now();
  const times = [];
  const sentAt = new Map(tables.map(({ table }) => [table, []]));
  let errors = 0;
  async function playTable({ table, connection, steps }) {
    for (const second of range(SECONDS)) {
      const due = start + 1000 * (second + table / tables.length);
      await sleep(due - performance.now());
      sentAt.get(table).push(due);
      if ((await connection.send(steps.shift())).status !== 201) errors++;
      times.push(performance.now() - due);
    }
  }
  await Promise.all(tables.map(playTable));
  return { slow: percentile(times, 0.99), sentAt, errors };
}

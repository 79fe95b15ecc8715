import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { uniq } from 'es-toolkit';
import FEATURES from '../../lint/features.json';
import { Database } from '../../src/platform/database/database';
import { useServer } from '../support/server';

const server = useServer();

const ROOT = join(__dirname, '../../src/features');

/** The only reading of a later feature's tables. */
const READS_AHEAD = {
  // The guard finds the caller's roles, and the club of whatever a path names.
  identity: [
    'clubs',
    'memberships',
    'players',
    'seasons',
    'rule_variations',
    'tournaments',
    'imports',
  ],
  // ClubWrites asks the guard's question again, in the statement that takes the lock.
  clubs: ['players', 'seasons', 'rule_variations', 'tournaments', 'imports'],
  // Entries, seats and closing must know what has been played, and a schedule what has been paid.
  tournaments: ['cards', 'pads', 'payments'],
  // A prize that has money on it stays on the prize list.
  results: ['cash_terms', 'cash_sheets'],
};

function exportsOfFiles(ending) {
  const paths = readdirSync(ROOT, { recursive: true }).filter((path) => path.endsWith(ending));
  return paths.flatMap((path) =>
    Object.entries(jest.requireActual(join(ROOT, path))).map(([name, value]) => {
      return { feature: path.split(sep)[0], name: `${path}: ${name}`, value };
    }),
  );
}

/** An export is a statement, a record of them, or a piece of SQL that goes into one. */
function statementsIn({ value, ...about }) {
  if (value.text) return [{ ...about, text: value.text }];
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, each]) =>
    statementsIn({ ...about, name: `${about.name}.${key}`, value: each }),
  );
}

const STATEMENTS = exportsOfFiles('.queries.ts').flatMap(statementsIn);

/** Each statement's plan, or else why the database refuses it. All is taken back afterwards. */
function planAll(firstly = 'SELECT') {
  return server.app.get(Database).transaction(async (db) => {
    await db.query(`SAVEPOINT start; SET LOCAL plan_cache_mode = force_generic_plan; ${firstly}`);
    const planned = [];
    for (const statement of STATEMENTS) {
      const nulls = uniq(statement.text.match(/\$\d+/g) ?? []).map(() => 'NULL');
      await db.query('SAVEPOINT one');
      try {
        await db.query(`PREPARE checked AS ${statement.text}`);
        const [row] = await db.query(
          `EXPLAIN (FORMAT JSON) EXECUTE checked ${nulls.length ? `(${nulls})` : ''}`,
        );
        await db.query('DEALLOCATE checked');
        planned.push({ ...statement, nodes: nodesOf(row['QUERY PLAN'][0].Plan) });
      } catch ({ message }) {
        await db.query('ROLLBACK TO one');
        planned.push({ ...statement, nodes: [], refusal: message });
      }
    }
    await db.query('ROLLBACK TO start');
    return planned;
  });
}

function nodesOf({ Plans = [], ...node }) {
  return [node, ...Plans.flatMap(nodesOf)];
}

function refusalsIn(planned) {
  return planned.filter(({ refusal }) => refusal).map(({ name, refusal }) => `${name}: ${refusal}`);
}

/** Each use of a table by a statement, with the feature that holds the table's entity. */
async function tableUses() {
  const { dataSource } = server.app.get(Database).db;
  const entities = exportsOfFiles('.entity.ts').filter(({ value }) =>
    dataSource.hasMetadata(value),
  );
  const owners = new Map(
    entities.map(({ feature, value }) => [dataSource.getMetadata(value).tableName, feature]),
  );
  return (await planAll()).flatMap(({ name, feature, nodes }) =>
    nodes
      .filter((node) => node['Relation Name'])
      .map(({ 'Relation Name': table, 'Node Type': type }) => {
        return { name, feature, table, owner: owners.get(table), isWrite: type === 'ModifyTable' };
      }),
  );
}

it('prepares every hand-written statement', async () => {
  expect(refusalsIn(await planAll())).toEqual([]);
});

it('names each statement that a renamed column would break', async () => {
  const refusals = refusalsIn(await planAll('ALTER TABLE entries RENAME last_game TO final_game'));
  const users = STATEMENTS.filter(({ text }) => text.includes('last_game'));
  expect(users.length).toBeGreaterThan(0);
  expect(refusals).toEqual(users.map(({ name }) => expect.stringContaining(name)));
});

it("writes no other feature's table", async () => {
  const writes = (await tableUses()).filter(({ isWrite }) => isWrite);
  expect(writes).toContainEqual(expect.objectContaining({ feature: 'scoring', table: 'cards' }));
  expect(writes.filter(({ feature, owner }) => feature !== owner)).toEqual([]);
});

it("reads a later feature's table only where that is listed", async () => {
  const ahead = (await tableUses()).filter(
    ({ feature, owner }) => FEATURES.indexOf(owner) > FEATURES.indexOf(feature),
  );
  const listed = Object.entries(READS_AHEAD).flatMap(([feature, tables]) =>
    tables.map((table) => `${feature} reads ${table}`),
  );
  expect(uniq(ahead.map(({ feature, table }) => `${feature} reads ${table}`)).sort()).toEqual(
    listed.sort(),
  );
});

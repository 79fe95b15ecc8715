import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { END, TABLE_MARK } from '../../src/platform/backups/backup-format';
import { run, saved, tablesOf } from '../support/backups';
import { signIn } from '../support/client';
import { columns } from '../support/club';
import { launchServer } from '../support/process';
import { newStorage } from '../support/storage';

// The clubs of imports-migration.e2e-spec.ts, each put in a state that needs rare timing to reach.
const FIXTURE = join(__dirname, '../fixtures/imports-0.1.0.balut');
const tables = tablesOf(FIXTURE);
const ofClub = (slug, table) => {
  const { id } = tables.clubs.find((club) => club.slug === slug);
  return tables[table].filter((row) => row.club_id === id);
};

function storeRostersBackToBack() {
  const [, second] = ofClub('rosters', 'imports');
  const line = ofClub('rosters', 'log_entries').find(({ action }) => action === 'import.stored');
  line.at = new Date(Date.parse(second.at) - 1).toISOString();
}

function strandASecondPad() {
  const [record] = ofClub('stranded', 'imports');
  const made = [...tables.players, ...tables.tournaments].filter(
    (row) => row.import_id === record.id,
  );
  const ids = [record, ...made, ...tables.pads].map(({ id }) => id);
  const anyId = new RegExp(ids.join('|'), 'g');
  const copies = new Map(ids.map((id) => [id, randomUUID()]));
  for (const table of ['imports', 'players', 'tournaments', 'entries', 'pads', 'cards']) {
    const own = tables[table].map((row) => JSON.stringify(row)).filter((row) => row.match(anyId));
    tables[table].push(...own.map((row) => JSON.parse(row.replace(anyId, (id) => copies.get(id)))));
  }
}

function stopHalfWayThroughAnUndo() {
  const [record] = ofClub('nights', 'imports');
  record.state = 'discarding';
  for (const row of [...tables.players, ...tables.tournaments]) {
    if (row.import_id === record.id) row.club_id = null;
  }
}

let server, admin;
beforeAll(async () => {
  storeRostersBackToBack();
  strandASecondPad();
  stopHalfWayThroughAnUndo();
  const [header] = String(gunzipSync(readFileSync(FIXTURE))).split('\n');
  const rows = Object.keys(tables).flatMap((table) => [
    TABLE_MARK + table,
    ...tables[table].map((row) => JSON.stringify(row)),
  ]);
  const file = saved(gzipSync([header, ...rows, END, ''].join('\n')));
  const storage = await newStorage();
  expect((await run(storage, 'restore', file)).output).toContain('Restored');
  server = await launchServer({ ...storage, LOG_LEVEL: 'warn' });
  admin = await signIn(server.url);
});
afterAll(() => server?.stop());

const list = async (slug, things) => (await admin.read(`/clubs/${slug}/${things}`)).items;

it('knows the later of two rosters that were sent back to back', async () => {
  const [, first] = await list('rosters', 'imports');
  // Ann's email was edited, and the second roster set Bo's Guest.
  expect((await admin.read(`/imports/${first.id}/undo`)).kept.details).toBe(2);
});

it('brings back two pads whose players have one member number', async () => {
  expect(await list('stranded', 'tournaments')).toHaveLength(2);
  const anns = (await list('stranded', 'players')).filter(({ name }) => name === 'Ann');
  expect(columns(anns, 'memberNo').flat().sort()).toEqual(['1', null]);
});

it('clears away an undone import that has a corrected card', () => {
  expect(server.output()).not.toContain('could not be cleared away');
});

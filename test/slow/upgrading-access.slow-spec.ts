import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { hashToken } from '../../src/features/identity/credentials/tokens';
import { END, FORMAT, TABLE_MARK } from '../../src/platform/backups/backup-format';
import { standardRuleSet } from '../../src/domain/rules/standard-rule-sets';
import { run } from '../support/backups';
import { clientOf } from '../support/client';
import { columns } from '../support/club';
import { useServers } from '../support/server';
import { newStorage, scratchPath } from '../support/storage';

const start = useServers();
const DAY_MS = 24 * 60 * 60_000;
const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();

const [founder, deputy, sam, gone, club_id, oldNight, comingNight] = Array.from({ length: 7 }, () =>
  randomUUID(),
);

function account(id, name, is_admin = false) {
  return { id, name, is_admin, email: `${name.toLowerCase()}@example.test`, password_hash: '' };
}

function player(name, more = {}) {
  const keys = { name_key: name.toLowerCase(), search_key: name.toLowerCase() };
  return {
    id: randomUUID(),
    club_id,
    name,
    ...keys,
    guest: false,
    anonymised: false,
    fingerprints: [],
    ...more,
  };
}

function night(id, date) {
  const plain = {
    counts_for_shield: true,
    confirm_pads: false,
    throw_offs: [],
    spot_prizes: [],
    first_draw: [],
  };
  return {
    id,
    club_id,
    name: 'Night',
    date,
    rules: standardRuleSet('stc'),
    games: 1,
    created_at: date,
    ...plain,
  };
}

function credential(token, kind, age, more) {
  const life = {
    created_at: daysAgo(age),
    expires_at: daysAgo(age - (kind === 'invitation' ? 14 : 400)),
  };
  return {
    id: randomUUID(),
    token_hash: hashToken(token),
    kind,
    read_only: false,
    ...life,
    ...more,
  };
}

function logLine(version, action, age, player_ids = []) {
  return {
    club_id,
    version,
    action,
    at: daysAgo(age),
    by_name: 'Founder',
    summary: '',
    player_ids,
    changes_results: true,
  };
}

const twins = [1, 2].map(() => player('Anonymous 2', { anonymised: true }));
const numbered = [player('Bond', { member_no: '007' }), player('Seven', { member_no: '7' })];

/** Rows as 0.1.0 stored them. */
const TABLES = {
  accounts: [
    account(founder, 'Founder', true),
    account(deputy, 'Deputy', true),
    account(sam, 'Sam'),
    account(gone, 'Gone'),
  ],
  clubs: [
    {
      ...{ id: club_id, slug: 'old', name: 'Old', time_zone: 'UTC', visibility: 'members' },
      ...{
        wall_high: 160,
        wall_low: 40,
        fingerprint_key: randomUUID(),
        version: 4,
        results_version: 4,
      },
    },
  ],
  memberships: [{ club_id, account_id: sam, role: 'secretary' }],
  players: [...twins, ...numbered],
  tournaments: [
    night(oldNight, daysAgo(100).slice(0, 10)),
    night(comingNight, daysAgo(-5).slice(0, 10)),
  ],
  log_entries: [
    logLine(1, 'club.created', 200),
    logLine(2, 'player.anonymised', 50, [twins[0].id]),
    logLine(3, 'player.anonymised', 40, [twins[1].id]),
    logLine(4, 'member.removed', 3),
  ],
  credentials: [
    credential('founder', 'session', 1, { account_id: founder }),
    credential('before-removal', 'invitation', 5, { club_id, role: 'secretary' }),
    credential('after-removal', 'invitation', 1, { club_id, role: 'member' }),
    credential('view', 'view', 100, { club_id }),
    credential('old-table', 'table', 100, { club_id, tournament_id: oldNight, table_number: 1 }),
    credential('coming-table', 'table', 100, {
      club_id,
      tournament_id: comingNight,
      table_number: 1,
    }),
  ],
};

async function upgraded() {
  const header = {
    format: FORMAT,
    version: 1,
    release: '0.1.0',
    madeAt: daysAgo(0),
    migrations: ['FirstSchema1798761600000'],
  };
  const rows = Object.entries(TABLES).flatMap(([table, own]) => [
    TABLE_MARK + table,
    ...own.map((row) => JSON.stringify(row)),
  ]);
  const file = scratchPath('.balut');
  writeFileSync(file, gzipSync([JSON.stringify(header), ...rows, END, ''].join('\n')));
  const storage = await newStorage();
  expect((await run(storage, 'restore', file)).output).toContain('Restored');
  return clientOf((await start(storage)).url, 'founder');
}

it('gives links stored by 0.1.0 an end, and the founder a place in the club', async () => {
  const admin = await upgraded();
  const members = (await admin.read('/clubs/old/members')).items;
  expect(columns(members, 'name', 'role').sort()).toEqual([
    ['Founder', 'secretary'],
    ['Sam', 'secretary'],
  ]);
  expect(columns((await admin.read('/clubs/old/invitations')).items, 'role')).toEqual([['member']]);
  await admin.as('old-table').get(`/tournaments/${oldNight}`).expect(401);
  await admin.as('coming-table').get(`/tournaments/${comingNight}`).expect(200);
  const shown = admin.as((await admin.read('/clubs/old/view-link')).url.split('#')[1]);
  await shown.get('/clubs/old').expect(200);
  await admin.as('view').get('/clubs/old').expect(200);

  // Any of these links may be Sam's, and none can be a later secretary's.
  const { token } = await admin.make('/clubs/old/invitations', { role: 'secretary' });
  const newcomer = { name: 'New', email: 'new@example.test', password: 'a long password' };
  const session = await admin.as().make('/invitations/accept', { token, ...newcomer });
  await admin.as(session.token).delete('/clubs/old/members/me').expect(204);
  expect(await admin.read(`/clubs/old/members/${sam}/links`)).toMatchObject({
    invitations: 1,
    viewLinks: 1,
    tableLinks: 1,
  });
  await admin.delete(`/clubs/old/members/${sam}`).expect(204);
  await admin.as('view').get('/clubs/old').expect(401);
  await shown.get('/clubs/old').expect(401);
  expect((await admin.read('/clubs/old/invitations')).items).toEqual([]);
});

it('tells apart two anonymised players of 0.1.0, and still edits its 7 beside 007', async () => {
  const admin = await upgraded();
  const nameOf = async ({ id }) => (await admin.read(`/players/${id}`)).name;
  expect([await nameOf(twins[0]), await nameOf(twins[1])]).toEqual(['Anonymous 2', 'Anonymous 3']);
  for (const { id, name, member_no } of numbered) {
    await admin.patch(`/players/${id}`, { name: `${name} Jr`, memberNo: member_no }).expect(200);
  }
  expect((await admin.make(`/players/${numbered[0].id}/anonymise`)).name).toBe('Anonymous 4');
});

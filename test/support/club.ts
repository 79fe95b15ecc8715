import { randomUUID } from 'node:crypto';

export const PASSWORD = 'three throws a turn';

/** A club to tell a story in. `players` is a count, or a list of names or of bodies. */
export async function foundClub(admin, players = 0, fields = {}) {
  const slug = fields.slug ?? randomUUID();
  const path = `/clubs/${slug}`;
  await admin.make('/clubs', { slug, name: 'Test Club', timeZone: 'Asia/Bangkok', ...fields });
  const roster = Array.isArray(players)
    ? players
    : Array.from({ length: players }, (_, index) => `Player ${String(index + 1).padStart(3, '0')}`);
  const ids = [];
  for (const player of roster) {
    const body = typeof player === 'string' ? { name: player } : player;
    ids.push((await admin.make(`${path}/players`, body)).id);
  }

  const club = {
    slug,
    path,
    ids,
    async season(shield?, more = {}) {
      const year = { name: '2026', startsOn: '2026-01-01', endsOn: '2026-12-31' };
      const { id } = await admin.make(`${path}/seasons`, { ...year, shield, ...more });
      return { id, path: `/seasons/${id}`, shield: () => admin.read(`/seasons/${id}/standings`) };
    },
    async tournament({ entries = ids, ...more } = {}) {
      const night = { name: 'Club night', date: '2026-03-05', ruleSet: 'stc', games: 1 };
      const { id } = await admin.make(`${path}/tournaments`, { ...night, ...more });
      const asked = entries.map((entry) => (entry.playerId ? entry : { playerId: entry }));
      await admin.make(`/tournaments/${id}/entries`, { entries: asked });
      return tournamentAt(admin, id);
    },
    /** A closed night, from each player's game totals in the roster's order. */
    async played(scores, more = {}) {
      const games = Math.max(...scores.map((own) => own.length));
      const entries = ids.filter((_, index) => scores[index]?.length);
      const night = await club.tournament({ entries, games, ...more });
      for (let game = 0; game < games; game++) {
        const ofGame = scores.map((own) => own[game]);
        await admin.put(night.pad(game + 1, 1), totals(ids, ofGame)).expect(201);
      }
      await admin.make(`${night.path}/close`, { force: true });
      return night;
    },
    async join(role, name = `A ${role}`) {
      const { token } = await admin.make(`${path}/invitations`, { role });
      const account = { name, email: `${randomUUID()}@example.test`, password: PASSWORD };
      const session = await admin.as().make('/invitations/accept', { token, ...account });
      const client = admin.as(session.token);
      return { ...client, ...account, id: (await client.read('/accounts/me')).id };
    },
  };
  return club;
}

export function tournamentAt(admin, id) {
  const path = `/tournaments/${id}`;
  return {
    id,
    path,
    pad: (game = 1, table = 1) => `${path}/games/${game}/tables/${table}/pad`,
    link: async (table = 1) => admin.as((await admin.make(`${path}/tables/${table}/link`)).token),
    helper: async (name = 'Noi', role?) => {
      const code = await admin.make(`${path}/helper-codes`, { name, role });
      return { ...admin.as(code.token), code };
    },
    standings: async () => (await admin.read(`${path}/standings`)).standings,
  };
}

/** A pad of totals alone. A player with no figure is left off it. */
export function totals(ids, scores) {
  const cards = scores.map((total, seat) => ({ playerId: ids[seat], total }));
  return { cards: cards.filter((card) => card.total !== undefined) };
}

/** An stc card of 111. */
export function stcBoxes(changes = {}) {
  const upper = { fours: [12], fives: [15], sixes: [18] };
  return { ...upper, straight: [20], house: [22], choice: [24], balut: [0], ...changes };
}

export const columns = (rows, ...fields) => rows.map((row) => fields.map((field) => row[field]));

import { foundClub, totals } from './club';

export const NAMES = 'Ann Bo Cy Di Ed Flo Gil Hal Ivy Jo Kit Lu Max Ned Oz Pim'.split(' ');
export const FINAL = { afterGame: 1, places: 4, carry: false };

/** A Cup whose players are called by name. Unless it is told otherwise, they score in the roster's order. */
export async function cupOf(admin, players = 8, { teams, ...fields } = {}) {
  const club = await foundClub(admin, NAMES.slice(0, players));
  const entries = club.ids.map((playerId, index) => ({ playerId, team: teams?.[index] }));
  const night = await club.tournament({ games: 2, cuts: [FINAL], entries, ...fields });
  const idsOf = (names) => names.split(' ').map((name) => club.ids[NAMES.indexOf(name)]);
  const nameOf = (id) => NAMES[club.ids.indexOf(id)];
  const namesOf = (ids) => ids.map(nameOf).sort().join(' ');
  const seating = async (game) => (await admin.read(`${night.path}/games/${game}/seating`)).tables;
  const progress = () => admin.read(`${night.path}/progress`);

  return {
    ...night,
    ...{ club, idsOf, namesOf, seating, progress },
    cut: async () => (await progress()).cut,
    draw: (fromGame?, more = {}) => admin.post(`${night.path}/draw`, { fromGame, ...more }),
    edit: (edit) => admin.patch(night.path, edit),
    seated: async (game) => namesOf((await seating(game)).flatMap(({ playerIds }) => playerIds)),
    order: async () => (await night.standings()).map(({ name }) => name).join(' '),
    seat: (game, ...tables) =>
      admin.put(`${night.path}/games/${game}/seating`, {
        tables: tables.map((names, index) => ({ table: index + 1, playerIds: idsOf(names) })),
      }),
    type: (game, table, names, scores) =>
      admin.put(night.pad(game, table), totals(idsOf(names), scores)),
    withdraw: (name, lastGame) =>
      admin.patch(`${night.path}/entries/${idsOf(name)}`, { lastGame }).expect(200),
    moveUp: (names?) =>
      admin.post(`${night.path}/draw/move-up`, { goneHome: names && idsOf(names) }),
    /** Types, or corrects, every pad of a drawn game. */
    async play(game, scores = {}) {
      for (const { table, playerIds } of await seating(game)) {
        const own = playerIds.map((id) => scores[nameOf(id)] ?? 120 - club.ids.indexOf(id));
        const { etag } = (await admin.get(night.pad(game, table))).headers;
        const sending = admin.put(night.pad(game, table), totals(playerIds, own));
        const { ok, body } = await (etag ? sending.set('If-Match', etag) : sending);
        if (!ok) throw new Error(body.detail);
      }
    },
  };
}

/** Its first game is drawn and played. */
export async function qualified(admin, scores = {}, players = 8, fields = {}) {
  const cup = await cupOf(admin, players, fields);
  await cup.draw().expect(201);
  await cup.play(1, scores);
  return cup;
}

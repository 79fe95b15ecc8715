import { groupBy, range } from 'es-toolkit';
import { shuffled } from '../../src/domain/chance/random';
import { totals, tournamentAt } from './club';
import { csv } from './importing';

/**
 * Each kind of write that can change a club's results, made at random. One gives its last answer,
 * which may be a refusal, or nothing where the club has nothing to make it on.
 */
export function changesOf(admin, club, random) {
  let serial = 0;
  const imports = [];
  const pick = (items) => items[random(items.length)];
  const list = async (things) => (await admin.read(`${club.path}/${things}?limit=500`)).items;
  const roster = async () =>
    shuffled(await list('players'), random).filter((each) => !each.anonymised);
  const score = () => pick([80, 100, 120]);
  const dayOf = (year) => `${year}-0${1 + random(9)}-1${random(10)}`;
  const upload = (file) =>
    admin.post(`${club.path}/imports/results?ruleSet=stc`).type('bin').send(Buffer.from(file));

  /** Gives `change` one of the club's things. */
  const onOne = (things, change) => async () => {
    const one = pick(await list(things));
    return one && change(one);
  };
  /** Gives `change` a tournament that has a card, reopened meanwhile where it was closed. */
  const onNight = (change) => async () => {
    for (const { id, state } of shuffled(await list('tournaments'), random)) {
      const night = tournamentAt(admin, id);
      const standings = await night.standings();
      if (standings.length === 0) continue;
      if (state === 'closed') await admin.make(`${night.path}/reopen`);
      const answer = await change(night, standings);
      if (random(4) > 0) await admin.make(`${night.path}/close`, { force: true });
      return answer;
    }
  };
  /** Gives `change` the id of a player who has a card. */
  const onPlayer = (change) =>
    onOne('tournaments', async ({ id }) => {
      const player = pick(await tournamentAt(admin, id).standings());
      return player && change(player.playerId);
    });
  async function onPad(night, change) {
    const { status, body, headers } = await admin.get(night.pad());
    return status === 200 && change(body).set('If-Match', headers.etag);
  }
  /** It needs no night to be reopened. */
  const giveAdjustment = onOne('tournaments', async ({ id }) => {
    const night = tournamentAt(admin, id);
    const { playerId } = pick(await night.standings()) ?? {};
    const given = { playerId, amount: pick([-20, 20]), reason: 'House rule' };
    return playerId && admin.post(`${night.path}/adjustments`, given);
  });

  return {
    'a night': async () => {
      const ids = (await roster()).slice(0, 4).map(({ id }) => id);
      const season = pick(await list('seasons'));
      const hasTeams = random(2) === 0;
      const night = await club.tournament({
        name: `Night ${++serial}`,
        date: dayOf(season.startsOn.slice(0, 4)),
        seasonId: season.id,
        games: 2,
        ...(random(2) === 0 && { trophy: pick(['Cup', 'Plate']), countsForShield: true }),
        entries: ids.map((playerId, seat) => ({
          playerId,
          ...(hasTeams && { team: `Team ${seat % 2}` }),
        })),
      });
      for (const game of [1, 2])
        await admin.put(night.pad(game), totals(ids, ids.map(score))).expect(201);
      return admin.post(`${night.path}/close`);
    },
    'a Cup with a final': async () => {
      const ids = (await roster()).slice(0, 4).map(({ id }) => id);
      const season = pick(await list('seasons'));
      const night = await club.tournament({
        name: `Cup ${++serial}`,
        date: dayOf(season.startsOn.slice(0, 4)),
        ...{ seasonId: season.id, trophy: 'Cup', countsForShield: true, entries: ids },
        ...{ games: 2, cuts: [{ afterGame: 1, places: 2, carry: random(2) === 0 }] },
      });
      await admin.put(night.pad(1), totals(ids, [120, 110, 100, 100])).expect(201);
      await admin.patch(`${night.path}/entries/${ids[1]}`, { lastGame: 1 }).expect(200);
      await admin.make(`${night.path}/throw-offs`, { playerIds: [ids[3], ids[2]] });
      await admin.make(`${night.path}/draw`, { fromGame: 2 });
      await admin.put(night.pad(2), totals([ids[0], ids[3]], [score(), score()])).expect(201);
      return admin.post(`${night.path}/close`);
    },
    'a penalty or a bonus': giveAdjustment,
    'a penalty taken back': async () => {
      for (const { id } of await list('tournaments')) {
        const path = `/tournaments/${id}/adjustments`;
        const given = pick((await admin.read(path)).items);
        if (given) return admin.delete(`${path}/${given.id}`);
      }
      // So that the next try has one to take back.
      await giveAdjustment();
    },
    'a correction': onNight((night) =>
      onPad(night, ({ cards }) => {
        const ids = cards.map(({ playerId }) => playerId);
        return admin.put(night.pad(), { ...totals(ids, ids.map(score)), reason: 'Misread' });
      }),
    ),
    'a voided pad': onNight((night) =>
      onPad(night, () => admin.post(`${night.pad()}/void`, { reason: 'Wrong table' })),
    ),
    'a throw-off': onNight((night, standings) => {
      const tie = Object.values(groupBy(standings, ({ rank }) => rank)).find(
        (level) => level.length > 1,
      );
      const playerIds = tie?.map(({ playerId }) => playerId).reverse();
      return tie && admin.post(`${night.path}/throw-offs`, { playerIds });
    }),
    'a guest flag': onNight((night, standings) => {
      const { playerId, guest } = pick(standings);
      return admin.patch(`${night.path}/entries/${playerId}`, { guest: !guest });
    }),
    'a change of team': onNight((night, standings) =>
      admin.patch(`${night.path}/entries/${pick(standings).playerId}`, {
        team: `Team ${random(3)}`,
      }),
    ),
    'cards handed over': onNight(async (night, standings) =>
      admin.post(`${night.path}/entries/${pick(standings).playerId}/move`, {
        toPlayerId: (await roster())[0].id,
      }),
    ),
    'an edited night': onOne('tournaments', ({ id, countsForShield }) =>
      admin.patch(`/tournaments/${id}`, {
        name: `Night ${++serial}`,
        countsForShield: !countsForShield,
      }),
    ),
    'a deleted night': onOne('tournaments', ({ id }) =>
      admin.delete(`/tournaments/${id}?force=true`),
    ),
    'a new player': () =>
      admin.post(`${club.path}/players`, { name: `New ${++serial}`, guest: random(3) === 0 }),
    'a rename': onPlayer((id) =>
      admin.patch(`/players/${id}`, { name: `${pick(['Al', 'Zoe'])} ${++serial}` }),
    ),
    'a merge': onPlayer(async (id) =>
      admin.post(`/players/${id}/merge`, { intoId: (await roster())[0].id }),
    ),
    anonymising: onPlayer((id) => admin.post(`/players/${id}/anonymise`, {})),
    'a past winner': async () => {
      const [{ name }] = await roster();
      return admin.post(`${club.path}/past-winners`, {
        year: `${2018 + random(4)}`,
        trophy: pick([null, 'Cup']),
        name,
      });
    },
    'an edited season': onOne('seasons', ({ id }) => {
      const shield = pick([
        { method: 'total', bestOf: 1 },
        { method: 'average' },
        { method: 'placings', placingPoints: [5, 3, 1] },
      ]);
      return admin.patch(`/seasons/${id}`, { name: `Season ${++serial}`, shield });
    }),
    'a season made again': onOne('seasons', async ({ id, name, startsOn, endsOn }) => {
      const own = (await list('tournaments')).filter(({ seasonId }) => seasonId === id);
      await admin.delete(`/seasons/${id}?force=true`).expect(204);
      const { path } = await club.season(undefined, { name, startsOn, endsOn });
      return admin.post(`${path}/tournaments`, { tournamentIds: own.map((night) => night.id) });
    }),
    'an import': async () => {
      const names = [
        ...(await roster()).slice(0, 3).map(({ name }) => name),
        `Visitor ${++serial}`,
      ];
      const rows = range(2).flatMap((index) => {
        const date = `${2020 + index}-1${random(3)}-${10 + random(18)}`;
        return names.map((name) => `${date},${name},${score()}`);
      });
      const answer = await upload(csv('Date,Player,Game 1', ...rows));
      if (answer.ok) imports.push(answer.body.id);
      return answer;
    },
    'an undone import': () => imports.length > 0 && admin.delete(`/imports/${imports.pop()}`),
  };
}

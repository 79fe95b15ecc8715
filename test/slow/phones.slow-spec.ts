import { difference } from 'es-toolkit';
import fc from 'fast-check';
import { boxValues } from '../../src/domain/rules/scores/box-values';
import { nextPlayer, openRows, roundOf, seatOf } from '../../src/domain/rules/play/live-pad';
import { STANDARD_RULE_SETS } from '../../src/domain/rules/standard-rule-sets';
import { toCard } from '../../web/src/pads/cards';
import { hasFigures, show, writtenOn } from '../../web/src/scorer/queue/pad-version';
import {
  combined,
  pendingOf,
  serverVersion,
  versionOf,
} from '../../web/src/scorer/queue/table-state';
import { SEEDED } from '../support/arbitraries';
import { badNetwork, FATES } from '../support/bad-network';
import { totals } from '../support/club';
import { openPhone, storageOf } from '../support/phone';
import { useServer } from '../support/server';

const server = useServer();
const { stc } = STANDARD_RULE_SETS;

/** Each figure on some cards, as words. */
const factsOf = (cards) =>
  cards.flatMap(({ playerId, total, boxes = {} }) => [
    ...(total === undefined ? [] : [`${playerId} total ${total}`]),
    ...Object.entries(boxes).flatMap(([row, some]) =>
      some.map((box) => `${playerId} ${row} ${box}`),
    ),
  ]);
const factsOn = (version) => (version ? factsOf(show(stc, version).cards) : []);

/** Two phones and a secretary at one table, and a witness of all that reaches the server. */
async function setUp(fates, seenAtAll) {
  const club = await server.club(['Ann', 'Bo']);
  const night = await club.tournament();
  const tokens = [(await night.link()).token, server.admin.token];
  const scene = { ids: club.ids, night, isMended: true, faults: [], acts: new Map() };
  scene.pad = { cards: [] };
  scene.everStored = new Set();
  scene.look = async () => {
    const { ok, body } = await server.admin.get(night.pad());
    scene.pad = ok ? body : { cards: [] };
    scene.facts = factsOf(scene.pad.cards.map(toCard));
    for (const fact of scene.facts) scene.everStored.add(fact);
  };
  await scene.look();

  const effective = new Set();
  async function witness({ method, headers }, deliver) {
    if (method === 'GET') return deliver();
    const key = headers['idempotency-key'];
    const { facts, pad } = scene;
    const response = await deliver();
    await scene.look();
    seenAtAll.add(response.status);
    if (response.status >= 500) scene.faults.push(`${key} gave ${response.status}`);
    if (scene.pad.etag === pad.etag) return response;
    if (effective.has(key)) scene.faults.push(`${key} took effect twice`);
    effective.add(key);
    const { seen } = scene.acts.get(key.split('-')[0]);
    const unseen = difference(difference(facts, scene.facts), seen);
    if (unseen.length > 0) scene.faults.push(`${key} replaced, unseen: ${unseen}`);
    return response;
  }

  scene.network = badNetwork(
    server.url,
    () => (scene.isMended ? 'fine' : fates.next().value),
    witness,
  );
  scene.phones = tokens.map((token) => {
    const storage = storageOf();
    const open = () => openPhone(night.id, token, storage);
    return { open, sync: open() };
  });
  for (const { sync } of scene.phones) await sync.work();
  scene.isMended = false;
  return scene;
}

/** What a scorer could tap on the pad that the phone shows; null where the page offers no such thing. */
function actionFor({ ids }, version, { kind, pick, figure }, id) {
  if (kind === 'whole') {
    const cards = ids.map((playerId, seat) => ({
      playerId,
      kind: 'total',
      total: figure + seat,
      points: null,
    }));
    return { kind, cards, over: writtenOn(stc, version) };
  }
  if (!version) {
    return {
      kind: 'start',
      play: { playerIds: ids, guesses: {}, steps: [] },
      absentIds: [],
      over: null,
    };
  }
  const { play, live, isFinished } = show(stc, version);
  const scoreIn = (row) => boxValues(stc, row)[figure % boxValues(stc, row).length];
  if (kind === 'turn' && !isFinished) {
    const playerId = nextPlayer(stc, live);
    const rows = openRows(stc, seatOf(live, playerId));
    const row = rows[pick % rows.length];
    const step = { kind, turnId: id, playerId, row, score: scoreIn(row) };
    return { kind: 'step', step, round: roundOf(live, playerId) };
  }
  if (!hasFigures(version)) return { kind: 'take-back', over: version };
  if (!play || kind === 'turn') return null;
  if (kind === 'undo') return { kind, step: play.steps.at(-1) };
  const was = play.steps[pick % play.steps.length];
  return { kind: 'correct', was, step: { ...was, score: scoreIn(was.row) } };
}

function tap(scene, phone, move) {
  const id = `act${scene.acts.size}`;
  const before = versionOf(phone.sync.current(), 1);
  const action = actionFor(scene, before, move, id);
  if (!action) return;
  phone.sync.dispatch({ type: 'recorded', game: 1, id, action });
  const wrote = difference(factsOn(versionOf(phone.sync.current(), 1)), factsOn(before));
  // What the scorer replaces while it is still unsent need never reach the server.
  const gone = difference(factsOn(before), factsOn(versionOf(phone.sync.current(), 1)));
  for (const act of scene.acts.values()) act.wrote = difference(act.wrote, gone);
  scene.acts.set(id, { seen: factsOn(before), wrote });
}

/** Answers the page's question, if it asks one. */
function choose(scene, { sync }, { pick }, seenAtAll) {
  const state = sync.current();
  const pending = pendingOf(state, 1);
  if (!pending?.refusal) return;
  for (const { id } of pending.unsent) scene.acts.get(id.split('-')[0]).wasAsked = true;
  const id = `act${scene.acts.size}`;
  const offered = [
    'kept-theirs',
    pending.own && 'kept-own',
    combined(state, 1) && 'combined',
  ].filter(Boolean);
  const type = offered[pick % offered.length];
  scene.acts.set(id, { seen: factsOn(serverVersion(state, 1)), wrote: [] });
  sync.dispatch({ type, game: 1, id, reason: `Kept by ${id}` });
  seenAtAll.add(type);
}

async function atTheDesk(scene, { kind, figure, pick }) {
  const { admin } = server;
  const { night, ids, pad } = scene;
  const reason = `Desk ${scene.acts.size} ${figure}`;
  const seen = pad.etag ? { 'If-Match': pad.etag } : {};
  const turn = pad.play?.steps[pick % pad.play.steps.length];
  if (kind === 'void') await admin.post(`${night.pad()}/void`, { reason }).set(seen);
  else if (kind === 'mend' && turn) {
    const { turnId, playerId, row } = turn;
    const score = boxValues(stc, row)[figure % boxValues(stc, row).length];
    await admin.put(`${night.pad()}/turns/${turnId}`, { playerId, row, score }).set(seen);
  } else await admin.put(night.pad(), { ...totals(ids, [figure, 183 - figure]), reason }).set(seen);
  await scene.look();
}

async function make(scene, move, seenAtAll) {
  const phone = scene.phones[move.phone];
  if (['void', 'mend', 'retype'].includes(move.kind)) await atTheDesk(scene, move);
  else if (move.kind === 'arrive') await scene.network.deliver(move.pick);
  else if (move.kind === 'choose') choose(scene, phone, move, seenAtAll);
  else if (move.kind === 'reload') phone.sync = phone.open();
  else if (move.kind === 'event') phone.sync.outdate('pads');
  else tap(scene, phone, move);
  if (move.isOnline) await phone.sync.work();
}

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([kind, times]) => Array(times).fill(kind)));
const anyMove = fc.record({
  kind: weighted({
    turn: 12,
    undo: 3,
    correct: 3,
    whole: 1,
    choose: 6,
    event: 4,
    arrive: 4,
    reload: 1,
    mend: 2,
    retype: 1,
    void: 2,
  }),
  phone: fc.nat(1),
  pick: fc.nat(1000),
  figure: fc.integer({ min: 1, max: 180 }),
  isOnline: fc.boolean(),
});
const anyRun = fc.noBias(fc.array(anyMove, { minLength: 50, maxLength: 50 }));
const anyFates = fc.noBias(fc.infiniteStream(fc.constantFrom('fine', 'fine', 'fine', ...FATES)));

it('replaces no figure unseen, and loses none unasked, whatever becomes of the requests', async () => {
  const seenAtAll = new Set();
  const holds = fc.asyncProperty(anyRun, anyFates, async (moves, fates) => {
    const scene = await setUp(fates, seenAtAll);
    try {
      for (const move of moves) await make(scene, move, seenAtAll);
      scene.isMended = true;
      for (const { sync } of scene.phones) await sync.work();
      while (await scene.network.deliver(0));

      for (const phone of scene.phones) {
        choose(scene, phone, { pick: 0 }, seenAtAll);
        phone.sync.outdate('pads');
        await phone.sync.work();
        const state = phone.sync.current();
        expect([state.pending, state.lastError]).toEqual([[], null]);
        expect(factsOn(versionOf(state, 1)).sort()).toEqual(scene.facts.toSorted());
      }
      expect(scene.faults).toEqual([]);
      const unasked = [...scene.acts.values()].filter(({ wasAsked }) => !wasAsked);
      const typed = unasked.flatMap(({ wrote }) => wrote);
      expect(difference(typed, [...scene.everStored])).toEqual([]);
    } finally {
      scene.network.close();
    }
  });
  await fc.assert(holds, {
    ...SEEDED,
    numRuns: Number(process.env.RUNS ?? 20),
    endOnFailure: true,
  });
  expect([...seenAtAll]).toEqual(
    expect.arrayContaining([200, 201, 204, 409, 412, 'kept-own', 'kept-theirs', 'combined']),
  );
});

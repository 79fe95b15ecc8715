import { api, type Options } from '../../api/client';
import type { PadDto } from '../../api/schema';
import { toWritten } from '../../pads/cards';
import type { Sending } from '../queue/table-state';
import type { TableServer } from './table-sync';

const TOURNAMENT = '/tournaments/{tournamentId}';
const PAD = `${TOURNAMENT}/games/{game}/tables/{table}/pad`;
const TIMEOUT_MS = 10_000;

export interface TableAddress {
  tournamentId: string;
  table: number;
}

/** The API, as one table's phone uses it. */
export function tableServer(address: TableAddress, token: string | null): TableServer {
  const { tournamentId } = address;
  const options = (): Options => ({ token, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const readPads = async (): Promise<PadDto[]> =>
    (await api.get(`${TOURNAMENT}/pads`, address, undefined, options())).items;
  return {
    send: (sending) => send(address, sending, { ...options(), headers: conditionsOf(sending) }),
    readPads,
    async readAll() {
      const [tournament, night, pads] = await Promise.all([
        api.get(TOURNAMENT, { tournamentId }, undefined, options()),
        api.get(`${TOURNAMENT}/tables/{table}`, address, undefined, options()),
        readPads(),
      ]);
      return { tournament, night, pads };
    },
  };
}

function conditionsOf({ id, onto }: Sending): Record<string, string> {
  const key = { 'idempotency-key': id };
  if (onto === 'no-pad') return { ...key, 'if-none-match': '*' };
  // No pad has the ETag "unseen".
  return { ...key, 'if-match': onto === 'unseen' ? '"unseen"' : onto.etag };
}

async function send(
  address: TableAddress,
  { game, action }: Sending,
  options: Options,
): Promise<PadDto | null> {
  const place = { ...address, game };
  if (action.kind === 'start') {
    const { play, absentIds, reason } = action;
    const guesses = play.guesses as Record<string, number>;
    return api.post(
      `${PAD}/start`,
      place,
      { playerIds: play.playerIds, absentIds, guesses, reason },
      options,
    );
  }
  if (action.kind === 'take-back') {
    await api.delete(`${PAD}/start`, place, undefined, options);
    return null;
  }
  if (action.kind === 'whole') {
    return api.put(
      PAD,
      place,
      { cards: action.cards.map(toWritten), reason: action.reason },
      options,
    );
  }

  const { step } = action;
  if (step.kind !== 'turn') {
    const { kind, playerId } = step;
    return action.kind === 'undo'
      ? api.delete(`${PAD}/${kind}/{playerId}`, { ...place, playerId }, undefined, options)
      : api.post(`${PAD}/${kind}`, place, { playerId }, options);
  }
  const { kind: _, turnId, ...turn } = step;
  const [path, at] = [`${PAD}/turns/{turnId}`, { ...place, turnId }] as const;
  if (action.kind === 'undo') return api.delete(path, at, undefined, options);
  return api.put(
    path,
    at,
    action.kind === 'step' ? { ...turn, round: action.round } : turn,
    options,
  );
}

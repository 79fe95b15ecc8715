import { api, type Options } from '../api/client';
import type { PadDto } from '../api/schema';
import { toWritten } from '../pads/cards';
import type { Unsent } from './table-state';

const PAD = '/tournaments/{tournamentId}/games/{game}/tables/{table}/pad';

export interface TableAddress {
  tournamentId: string;
  table: number;
}

export function sendDeed(
  address: TableAddress,
  { game, deed, etag }: Unsent,
  options: Options,
): Promise<PadDto> {
  const place = { ...address, game };
  const overLatest = { ...options, ifMatch: etag };
  if (deed.kind === 'start') {
    const { playerIds, guesses } = deed.play;
    return api.post(
      `${PAD}/start`,
      place,
      { playerIds, absentIds: deed.absentIds, guesses: guesses as Record<string, number> },
      overLatest,
    );
  }
  if (deed.kind === 'whole') {
    const reason = deed.overrules
      ? `The phone's version was kept, at ${new Date().toISOString()}.`
      : undefined;
    return api.put(
      PAD,
      place,
      { cards: deed.cards.map(toWritten), reason },
      deed.isBlind ? options : overLatest,
    );
  }
  const { step } = deed;
  if (step.kind === 'retire') {
    const { playerId } = step;
    return deed.kind === 'undo'
      ? api.delete(`${PAD}/retire/{playerId}`, { ...place, playerId }, undefined, options)
      : api.post(`${PAD}/retire`, place, { playerId }, overLatest);
  }
  const { kind: _, turnId, ...turn } = step;
  const [path, at] = [`${PAD}/turns/{turnId}`, { ...place, turnId }] as const;
  if (deed.kind === 'undo') return api.delete(path, at, undefined, options);
  if (deed.kind === 'correct') return api.put(path, at, turn, overLatest);
  return api.put(path, at, { ...turn, round: deed.round }, options);
}

import { isEqual, omit, uniq, xorWith } from 'es-toolkit';
import { In, MoreThan } from 'typeorm';
import type { Db } from '../../../../../platform/database/database';
import type { Action } from '../../../../clubs/log/actions';
import { LogEntry } from '../../../../clubs/log/log-entry.entity';
import { Import } from '../../import.entity';
import type { FileTournament } from '../file-tournaments';
import type { PlannedTournament } from '../plan';
import type { StoredTournament } from '../stored-tournaments';

const OF_ADJUSTMENTS: Action[] = ['adjustment.given', 'adjustment.taken-back'];
const OF_THROW_OFFS: Action[] = ['throw-off.recorded', 'throw-off.deleted'];
const OF_TEAMS: Action[] = ['entry.edited', 'teams.changed'];
const ACTIONS: Action[] = [...OF_ADJUSTMENTS, ...OF_THROW_OFFS, ...OF_TEAMS, 'card.corrected'];

/** What was done by hand to a night since its last file. */
async function loadDeskLog(
  db: Db,
  { tournament, entrants }: StoredTournament,
): Promise<LogEntry[]> {
  const cards = [...entrants.values()].flatMap((entrant) => entrant.cards);
  const importIds = uniq(cards.flatMap(({ importId }) => importId ?? []));
  const since = (await db.maximum(Import, 'version', { id: In(importIds) })) ?? 0;
  return db.find(LogEntry, {
    select: { action: true, game: true, playerIds: true },
    where: {
      clubId: tournament.clubId,
      tournamentId: tournament.id,
      version: MoreThan(since),
      action: In(ACTIONS),
    },
  });
}

function differing<Item extends { id: string }>(was: Item[], is: Item[]): Item[] {
  return xorWith(was, is, (one, other) => isEqual(omit(one, ['id']), omit(other, ['id'])));
}

/** A sentence for each thing that was done at the club's own desk, and that a correction undoes. */
export async function undoneDeskChanges(
  db: Db,
  inFile: FileTournament,
  stored: StoredTournament,
  { tournament, changedEntries, cards }: PlannedTournament,
): Promise<string[]> {
  const log = await loadDeskLog(db, stored);
  const done = (actions: Action[]): LogEntry[] =>
    log.filter(({ action }) => actions.includes(action));
  const playersOf = (actions: Action[]): Set<string> =>
    new Set(done(actions).flatMap(({ playerIds }) => playerIds));
  const nameOf = (id: string): string => inFile.entrants.get(id)?.player.name ?? 'a player';
  const before = stored.tournament;

  const [adjusted, moved] = [playersOf(OF_ADJUSTMENTS), playersOf(OF_TEAMS)];
  const adjustments = differing(before.adjustments, tournament.adjustments)
    .filter(({ playerId }) => adjusted.has(playerId))
    .map(
      ({ playerId }) =>
        `It replaces the penalties and bonuses of ${nameOf(playerId)}, which were changed at your own desk.`,
    );
  const losesThrowOff =
    done(OF_THROW_OFFS).length > 0 && differing(before.throwOffs, tournament.throwOffs).length > 0;
  const moves = changedEntries
    .filter(
      ({ playerId, team }) => moved.has(playerId) && team !== stored.entrants.get(playerId)!.team,
    )
    .map(
      ({ playerId, team }) =>
        `It puts ${nameOf(playerId)} in ${team ?? 'no team'}, and so undoes a move made at your own desk.`,
    );
  const corrected = new Set(
    done(['card.corrected']).map(({ playerIds, game }) => `${playerIds[0]} ${game}`),
  );
  // One that was corrected and not voided is still there, and so is not among the new cards.
  const revived = cards
    .filter(({ playerId, game }) => corrected.has(`${playerId} ${game}`))
    .map(
      ({ playerId, game }) =>
        `It brings back ${nameOf(playerId)}'s card of game ${game}, which was voided at your own desk.`,
    );
  const throwOffs = losesThrowOff
    ? ['It replaces the throw-offs, which were changed at your own desk.']
    : [];
  return [...uniq(adjustments), ...throwOffs, ...moves, ...revived];
}

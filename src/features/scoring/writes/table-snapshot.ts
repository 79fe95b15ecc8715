import { withDefaults } from '../../../domain/rules/rule-set';
import type { Db } from '../../../platform/database/database';
import { found } from '../../../platform/http/problem';
import type { NameOf } from '../../players/player-names';
import type { Place } from '../pads/pad';
import {
  selectTableSnapshot,
  type AtTheTable,
  type PadsTournament,
  type PlayerAtTable,
} from './table-snapshot.queries';

/** All that a write at one place needs to know. */
export interface TableSnapshot extends AtTheTable {
  tournament: PadsTournament;
  place: Place;
}

export interface Asked {
  playerIds?: string[];
  turnId?: string;
  key?: string;
}

export async function loadTableSnapshot(
  db: Db,
  place: Place,
  asked: Asked = {},
): Promise<TableSnapshot> {
  const { playerIds = [], turnId, key } = asked;
  const [row] = await selectTableSnapshot(db, { ...place, playerIds, turnId, key });
  const { id, name, rules, games, cuts, closedAt, cancelled, confirmPads, ...atTheTable } = found(
    row,
    'tournament',
  );
  const tournament = {
    id,
    name,
    rules: withDefaults(rules),
    games,
    cuts,
    closedAt,
    cancelled,
    confirmPads,
  };
  return { ...atTheTable, place, tournament };
}

export function playerAt({ players }: TableSnapshot, playerId: string): PlayerAtTable | undefined {
  return players.find((player) => player.playerId === playerId);
}

export function namesAt(snapshot: TableSnapshot): NameOf {
  return (playerId) => playerAt(snapshot, playerId)?.name ?? 'This player';
}

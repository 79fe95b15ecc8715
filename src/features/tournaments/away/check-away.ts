import { Any, IsNull } from 'typeorm';
import type { Away, Placing } from '../../../domain/ranking/away';
import type { Db } from '../../../platform/database/database';
import { refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import { nameKey } from '../../players/name-keys';
import { Player } from '../../players/player.entity';
import type { NewAwayDto } from './away.dto';

/** What a request says of an away match, checked, and as it is stored. */
export async function checkedAway(
  db: Db,
  clubId: string,
  sent: NewAwayDto | null,
): Promise<Away | null> {
  if (!sent) return null;
  const placings = (sent.placings ?? []).map(
    ({ place, of = null, team = null, playerId = null }): Placing => {
      return { place, of, team, playerId };
    },
  );
  const named = placings.flatMap(({ playerId }) => playerId ?? []);
  const players = await db.findBy(Player, { clubId, id: Any(named), mergedInto: IsNull() });
  const roster = new Set(players.map(({ id }) => id));
  refuseIfAny(placings.flatMap((_, index) => faultsOf(placings, index, roster)));
  return { host: sent.host, placings: placings.toSorted((a, b) => a.place - b.place) };
}

function faultsOf(placings: Placing[], index: number, roster: Set<string>): RequestFault[] {
  const placing = placings[index]!;
  const { place, of, team, playerId } = placing;
  const fault = (field: keyof Placing, detail: string): RequestFault[] => [
    { path: ['away', 'placings', index, field], detail },
  ];
  if (of !== null && place > of) return fault('place', `There is no place ${place} among ${of}.`);
  if (team !== null && playerId !== null) {
    return fault('team', "A placing is a team's or a player's, not both.");
  }
  if (playerId !== null && !roster.has(playerId)) {
    return fault('playerId', 'The club has no such player.');
  }
  if (placings.slice(0, index).some((earlier) => holderOf(earlier) === holderOf(placing))) {
    const holder = playerId ? 'That player' : (team ?? 'The club');
    return fault('place', `${holder} has a placing already.`);
  }
  return [];
}

function holderOf({ team, playerId }: Placing): string {
  return playerId ?? nameKey(team ?? '');
}

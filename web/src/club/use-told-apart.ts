import { uniqBy } from 'es-toolkit';
import { useList } from '../api/reading';
import type { BoardWinnerDto, NamedPlayerDto, PlayerDto } from '../api/schema';
import { toldApart } from '../ui/words';
import { useClub } from './club-frame';

export function rosterToldApart(roster: PlayerDto[]): (PlayerDto & NamedPlayerDto)[] {
  return toldApart(roster.map((player) => ({ ...player, playerId: player.id })));
}

/** Gives a player under a name that tells them from their namesakes. */
export type TellApart = <Player extends BoardWinnerDto>(player: Player) => Player;

/**
 * Results hold no member numbers, so a tournament's entries or else the roster are read, but only where
 * two of these players share a name. A player may be given many times.
 */
export function useToldApart(named: BoardWinnerDto[], tournamentId = ''): TellApart {
  const { slug } = useClub();
  const linked = named.filter(({ playerId }) => playerId !== null);
  const players = uniqBy(linked, ({ playerId }) => playerId);
  const hasNamesakes = uniqBy(players, ({ name }) => name.toLowerCase()).length < players.length;
  const entries = useList(
    '/tournaments/{tournamentId}/entries',
    { tournamentId },
    hasNamesakes && tournamentId !== '',
  );
  const roster = useList('/clubs/{slug}/players', { slug }, hasNamesakes && tournamentId === '');
  if (!hasNamesakes) return (player) => player;
  const known = tournamentId ? toldApart(entries.data ?? []) : rosterToldApart(roster.data ?? []);
  const names = new Map<string | null, string>(known.map(({ playerId, name }) => [playerId, name]));
  return (player) => ({ ...player, name: names.get(player.playerId) ?? player.name });
}

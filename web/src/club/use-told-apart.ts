import { uniqBy } from 'es-toolkit';
import { useList } from '../api/reading';
import type { NamedPlayerDto } from '../api/schema';
import { toldApart } from '../ui/words';
import { useClub } from './club-frame';

/** Gives a player under a name that tells them from their namesakes. */
export type TellApart = <Player extends NamedPlayerDto>(player: Player) => Player;

/**
 * Results hold no member numbers, so a night's entries or else the roster are read, but only where
 * two of these players share a name.
 */
export function useToldApart(players: NamedPlayerDto[], tournamentId = ''): TellApart {
  const { slug } = useClub();
  const hasNamesakes = uniqBy(players, ({ name }) => name.toLowerCase()).length < players.length;
  const entries = useList(
    '/tournaments/{tournamentId}/entries',
    { tournamentId },
    hasNamesakes && tournamentId !== '',
  );
  const roster = useList('/clubs/{slug}/players', { slug }, hasNamesakes && tournamentId === '');
  const onRoster = roster.data?.map((player) => ({ ...player, playerId: player.id }));
  const known: NamedPlayerDto[] = (hasNamesakes && (tournamentId ? entries.data : onRoster)) || [];
  const names = new Map(toldApart(known).map(({ playerId, name }) => [playerId, name]));
  return (player) => ({ ...player, name: names.get(player.playerId) ?? player.name });
}

import { partition, xor } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { useList, useRead } from '../api/reading';
import type { EntryDto, NamedPlayerDto, StandingsDto } from '../api/schema';
import { PlayerChecks } from '../ui/forms/fields';
import { Loaded } from '../ui/states';
import { toldApart } from '../ui/words';

const TOURNAMENT = '/tournaments/{tournamentId}';

interface WinnerChecksProps {
  tournamentId: string;
  /** None for a prize of the whole night. */
  game?: number | null;
  players: NamedPlayerDto[];
  chosen?: string[];
}

/** Who won a spot prize, as `winners`. Those who are not in its game are folded away. */
export function WinnerChecks(props: WinnerChecksProps): ReactElement {
  const { tournamentId, game, players, chosen = [] } = props;
  const { data: entries = [] } = useList(`${TOURNAMENT}/entries`, { tournamentId });
  const reading = useRead(`${TOURNAMENT}/standings`, { tournamentId });
  // A change of game moves players between the lists, and their ticks go with them.
  const [ticked, setTicked] = useState(chosen);
  const checks = (legend: string, some: NamedPlayerDto[]): ReactElement => (
    <PlayerChecks legend={legend} name="winners" players={some} chosen={ticked} />
  );

  function lists(results: StandingsDto): ReactElement {
    const out = game ? entries.filter((entry) => !isInGame(entry, game, results)) : [];
    const outIds = new Set(out.map(({ playerId }) => playerId));
    const [others, playing] = partition(toldApart(players), ({ playerId }) => outIds.has(playerId));
    return (
      <div onChange={({ target }) => setTicked(xor(ticked, [(target as HTMLInputElement).value]))}>
        {checks('Won by', playing)}
        {others.length > 0 && (
          <details open={others.some(({ playerId }) => ticked.includes(playerId))}>
            <summary>Somebody who is not in game {game}</summary>
            {checks(`Not in game ${game}`, others)}
          </details>
        )}
      </div>
    );
  }
  return <Loaded from={reading}>{lists}</Loaded>;
}

function isInGame(entry: EntryDto, game: number, { lines, cutsBy }: StandingsDto): boolean {
  if (game < entry.fromGame || game > (entry.lastGame ?? game)) return false;
  const line = lines.filter(({ afterGame }) => afterGame < game).pop();
  if (!line) return true;
  const goingOn = line.state === 'open' ? [...line.through, ...line.tied] : line.through;
  return goingOn.includes(cutsBy === 'teams' ? (entry.team ?? '') : entry.playerId);
}

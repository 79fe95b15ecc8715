import { useState, type ReactElement } from 'react';
import { api } from '../api/client';
import { useList } from '../api/reading';
import type { DrawDto, TableSeatingDto } from '../api/schema';
import type { NightProps } from '../night/night-pages';
import { gameOptions } from '../night/pads-page';
import { Select } from '../ui/fields';
import { Section } from '../ui/frame';
import { Trouble } from '../ui/states';
import { useTask } from '../ui/use-task';
import { namesOf } from '../ui/words';

/** Choose a player, and then another to swap with, or a table to join. */
export function SeatMover({ night, draw }: NightProps & { draw: DrawDto }): ReactElement {
  const tournamentId = night.id;
  const [game, setGame] = useState(1);
  const [held, hold] = useState<string | null>(null);
  const { run, error } = useTask();
  const { data: entries = [] } = useList('/tournaments/{tournamentId}/entries', { tournamentId });
  const nameOf = namesOf(draw.players);
  const tables = draw.games.find((each) => each.game === game)?.tables ?? [];
  const spare: TableSeatingDto = {
    table: Math.max(0, ...tables.map(({ table }) => table)) + 1,
    playerIds: [],
  };
  const unseated = entries
    .filter(({ fromGame, lastGame }) => game >= fromGame && game <= (lastGame ?? game))
    .map(({ playerId }) => playerId)
    .filter((playerId) => !tables.some(({ playerIds }) => playerIds.includes(playerId)));

  function reseat(change: (table: TableSeatingDto) => string[]): void {
    const changed = [...tables, spare].map((table) => ({ ...table, playerIds: change(table) }));
    const body = { tables: changed.filter(({ playerIds }) => playerIds.length > 0) };
    hold(null);
    void run(() =>
      api.put('/tournaments/{tournamentId}/games/{game}/seating', { tournamentId, game }, body),
    );
  }
  function choose(chosen: string): void {
    if (!held || held === chosen) return hold(held ? null : chosen);
    const swapped = { [held]: chosen, [chosen]: held };
    reseat(({ playerIds }) => playerIds.map((playerId) => swapped[playerId] ?? playerId));
  }
  function moveTo(target: number): void {
    reseat(({ table, playerIds }) => [
      ...playerIds.filter((playerId) => playerId !== held),
      ...(table === target ? [held!] : []),
    ]);
  }
  const chips = (playerIds: string[]): ReactElement[] =>
    playerIds.map((playerId) => (
      <button key={playerId} aria-pressed={playerId === held} onClick={() => choose(playerId)}>
        {nameOf(playerId)}
      </button>
    ));

  return (
    <Section title="Move seats">
      <Select
        label="Game"
        value={game}
        options={gameOptions(night)}
        hint={
          held
            ? `Now choose whom ${nameOf(held)} swaps with, or a table to join.`
            : 'Choose a player to move.'
        }
        onChange={({ target }) => setGame(Number(target.value))}
      />
      {error && <Trouble error={error} />}
      <div className="tiles">
        {unseated.length > 0 && (
          <div className="card stack" role="group" aria-label="No seat">
            <h3>No seat</h3>
            {chips(unseated)}
          </div>
        )}
        {[...tables, ...(held ? [spare] : [])].map(({ table, playerIds }) => (
          <div key={table} className="card stack" role="group" aria-label={`Table ${table}`}>
            <h3>Table {table}</h3>
            {chips(playerIds)}
            {held && !playerIds.includes(held) && (
              <button className="quiet" onClick={() => moveTo(table)}>
                Join table {table}
              </button>
            )}
          </div>
        ))}
      </div>
    </Section>
  );
}

import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { queries } from '../../api/reading';
import type { TableSeatingDto } from '../../api/schema';
import { gameOptions } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Select } from '../../ui/forms/fields';
import { useTask } from '../../ui/forms/use-task';
import { Section } from '../../ui/frame';
import { ErrorNotice } from '../../ui/states';
import { namesOf } from '../../ui/words';
import { cutBefore, unseatedIn, type Room } from './unseated';

const SEATING = '/tournaments/{tournamentId}/games/{game}/seating';

interface SeatMoverProps extends TournamentProps {
  room: Room;
  firstShown: number;
}

/** Choose a player, and then another to swap with, or a table to join. */
export function SeatMover({ tournament, room, firstShown }: SeatMoverProps): ReactElement {
  const { draw, entries } = room;
  const tournamentId = tournament.id;
  const [game, setGame] = useState(firstShown);
  const [held, hold] = useState<string | null>(null);
  const { run, error } = useTask();
  const nameOf = namesOf(draw.players);
  const tables = draw.games.find((each) => each.game === game)?.tables ?? [];
  const spare: TableSeatingDto = {
    table: Math.max(0, ...tables.map(({ table }) => table)) + 1,
    playerIds: [],
  };
  const latecomers = entries
    .filter(({ fromGame, lastGame }) => fromGame === game + 1 && game <= (lastGame ?? game))
    .map(({ playerId }) => playerId);
  const out = cutBefore(room, game);

  function reseat(change: (table: TableSeatingDto) => string[]): void {
    const changed = [...tables, spare].map((table) => ({ ...table, playerIds: change(table) }));
    hold(null);
    void run(() => save(changed.filter(({ playerIds }) => playerIds.length > 0)));
  }
  async function save(wanted: TableSeatingDto[]): Promise<void> {
    const body = { tables: wanted, seen: tables, admitLatecomers: true };
    try {
      await api.put(SEATING, { tournamentId, game }, body);
    } catch (refusal) {
      // The seats may have been changed at another desk.
      await queries.invalidateQueries();
      throw refusal;
    }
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
  const waiting = (title: string, playerIds: string[]): ReactElement | false =>
    playerIds.length > 0 && (
      <div className="card stack" role="group" aria-label={title}>
        <h3>{title}</h3>
        {chips(playerIds)}
      </div>
    );

  return (
    <Section title="Move seats">
      <Select
        label="Game"
        value={game}
        options={gameOptions(tournament)}
        hint={
          held
            ? `Now choose whom ${nameOf(held)} swaps with, or a table to join.`
            : 'Choose a player to move.'
        }
        onChange={({ currentTarget }) => {
          hold(null);
          setGame(Number(currentTarget.value));
        }}
      />
      {error && <ErrorNotice error={error} />}
      <div className="tiles">
        {waiting('No seat', unseatedIn(room, game))}
        {waiting('Came late', latecomers)}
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
      {out.length > 0 && (
        <details>
          <summary>Give a wild card to one who is out</summary>
          <div className="actions">{chips(out)}</div>
        </details>
      )}
    </Section>
  );
}

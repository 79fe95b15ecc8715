import { partition, sortBy, xor } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { PlayerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Check, Field } from '../../ui/forms/fields';
import { Form } from '../../ui/forms/form';
import { Empty, Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { count, dayInWords } from '../../ui/words';
import { useAttendance } from './use-attendance';

export interface Marking {
  playerIds: string[];
  left: boolean;
}

interface MarkManyProps {
  /** Members, to mark as left. Or those who have left, to bring back. */
  players: PlayerDto[];
  left: boolean;
  onDone: (marked: Marking) => void;
}

export function MarkMany({ players, left, onDone }: MarkManyProps): ReactElement {
  const { slug, today } = useClub();
  const { reading, attendanceOf } = useAttendance();
  const [since, setSince] = useState(`${Number(today.slice(0, 4)) - 2}-01-01`);
  const [flippedIds, setFlippedIds] = useState<string[]>([]);

  const known = players.map((player) => ({ ...player, ...attendanceOf(player.id) }));
  const [longGone, recent] = partition(known, ({ lastPlayed }) => (lastPlayed ?? '') < since);
  const rows = sortBy(left ? longGone : recent, [({ lastPlayed }) => lastPlayed ?? 'never']);
  // One with no result may have joined last week.
  const isProposed = (row: (typeof rows)[number]): boolean =>
    !left || (row.lastPlayed !== null && row.comingNights.length === 0);
  const flipped = new Set(flippedIds);
  const isTicked = (row: (typeof rows)[number]): boolean => isProposed(row) !== flipped.has(row.id);
  const playerIds = rows.filter(isTicked).map(({ id }) => id);

  function tickAll(ticked: boolean): void {
    setFlippedIds(rows.filter((row) => isProposed(row) !== ticked).map(({ id }) => id));
  }
  async function mark(): Promise<void> {
    if (playerIds.length === 0) throw new Error('Nobody is ticked.');
    onDone(await api.patch('/clubs/{slug}/players', { slug }, { playerIds, left }));
  }
  const many = count(playerIds.length, 'player');
  const list = (
    <Form submit={left ? `Mark ${many} as left` : `Bring back ${many}`} onSubmit={mark} mayDrop>
      <Check
        label="All of these"
        checked={playerIds.length === rows.length}
        onChange={() => tickAll(playerIds.length < rows.length)}
      />
      <div className="many-players">
        <Table
          label="When they last played"
          rows={rows}
          keyOf={({ id }) => id}
          columns={[
            {
              heading: 'Player',
              kind: 'name',
              cell: (row) => (
                <Check
                  label={row.memberNo ? `${row.name} (${row.memberNo})` : row.name}
                  checked={isTicked(row)}
                  onChange={() => setFlippedIds(xor(flippedIds, [row.id]))}
                />
              ),
            },
            {
              heading: 'Last played',
              cell: ({ lastPlayed, comingNights: [next] }) => (
                <>
                  {lastPlayed ? dayInWords(lastPlayed) : 'Never'}
                  {next && <small>Expected on {dayInWords(next.date, 'short')}</small>}
                </>
              ),
            },
          ]}
        />
      </div>
    </Form>
  );
  return (
    <>
      <Field
        label={left ? 'Members who have not played since' : 'Those who have played since'}
        type="date"
        value={since}
        onChange={({ currentTarget }) => setSince(currentTarget.value)}
        hint={
          left
            ? 'Those who have never played, or are expected at a night, are not ticked for you.'
            : 'With no date, all who have left are listed.'
        }
      />
      <Loaded from={reading}>
        {() => (rows.length > 0 ? list : <Empty>There is nobody, for that date.</Empty>)}
      </Loaded>
    </>
  );
}

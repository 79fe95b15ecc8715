import { useState, type ReactElement } from 'react';
import { useList, useRead } from '../api/reading';
import { useClub } from '../club/club-frame';
import { Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { daysInWords, momentInWords } from '../ui/words';

export function LogPage(): ReactElement {
  const { slug } = useClub();
  const [cursors, setCursors] = useState<string[]>([]);
  const { data: tournaments = [] } = useList('/clubs/{slug}/tournaments', { slug });
  // A club's nights mostly share one name.
  const nights = new Map<string | null, string>(
    tournaments.map((night) => [night.id, `The night of ${daysInWords(night)}`]),
  );
  return (
    <Loaded from={useRead('/clubs/{slug}/log', { slug, limit: 50, cursor: cursors.at(-1) })}>
      {({ items, next }) => (
        <>
          <Table
            label="The log"
            rows={items}
            keyOf={({ version }) => version}
            columns={[
              {
                heading: 'What',
                cell: ({ summary, tournamentId, players, particulars }) => (
                  <>
                    {summary}
                    <small>{nights.get(tournamentId)}</small>
                    <small>{players.map(({ name }) => name).join(', ')}</small>
                    {particulars.map((line) => (
                      <small key={line}>{line}</small>
                    ))}
                  </>
                ),
              },
              {
                heading: 'Who',
                cell: ({ by, at }) => (
                  <>
                    {by}
                    <small>{momentInWords(at)}</small>
                  </>
                ),
              },
            ]}
          />
          <div className="actions">
            {cursors.length > 0 && (
              <button onClick={() => setCursors(cursors.slice(0, -1))}>Newer</button>
            )}
            {next && <button onClick={() => setCursors([...cursors, next])}>Older</button>}
          </div>
        </>
      )}
    </Loaded>
  );
}

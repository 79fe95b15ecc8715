import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/reading';
import type { WallGameDto } from '../api/schema';
import { Heading, Section } from '../ui/frame';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { dayInWords } from '../ui/words';
import { PlayerLink, useClub } from './club-frame';
import { Boards } from './honours-boards';

export function HonoursPage(): ReactElement {
  const { slug, base, mayRun } = useClub();
  return (
    <>
      <Heading title="Honours" />
      <Loaded from={useRead('/clubs/{slug}/honours', { slug })}>
        {({ boards }) => <Boards boards={boards} />}
      </Loaded>
      {mayRun && (
        <p>
          <Link href={`${base}/desk/past-winners`}>Add past winners</Link>
        </p>
      )}
      <Section title="Wall of Honour">
        <Loaded from={useRead('/clubs/{slug}/wall', { slug })}>
          {({ wallHigh, wallLow, high, low }) => (
            <div className="tiles wide">
              <Wall title={`Games of ${wallHigh} or more`} games={high} />
              <Wall title={`Games of ${wallLow} or less`} games={low} />
            </div>
          )}
        </Loaded>
      </Section>
    </>
  );
}

function Wall({ title, games }: { title: string; games: WallGameDto[] }): ReactElement {
  return (
    <div>
      <h3>{title}</h3>
      {games.length === 0 ? (
        <Empty>None yet.</Empty>
      ) : (
        <Table
          label={title}
          rows={games}
          keyOf={({ tournamentId, game, playerId }) => `${tournamentId} ${game} ${playerId}`}
          columns={[
            { heading: 'Score', kind: 'main-figure', cell: ({ score }) => score },
            { heading: 'Player', kind: 'name', cell: (game) => <PlayerLink {...game} /> },
            {
              heading: 'Night',
              cell: ({ tournamentId, date }) => (
                <Link href={`/tournaments/${tournamentId}`}>{dayInWords(date)}</Link>
              ),
            },
          ]}
        />
      )}
    </div>
  );
}

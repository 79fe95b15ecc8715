import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/reading';
import type { WallDto, WallGameDto } from '../../api/schema';
import { Heading, Section } from '../../ui/frame';
import { Empty, Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { useFirstFew } from '../../ui/use-first-few';
import { dayInWords } from '../../ui/words';
import { useClub } from '../club-frame';
import { PlayerLink } from '../results/player-link';
import { useToldApart } from '../use-told-apart';
import { AllTimeRecords } from './all-time-records';
import { Boards } from './honours-boards';

export function HonoursPage(): ReactElement {
  const { slug, base, mayRun } = useClub();
  const honours = useRead('/clubs/{slug}/honours', { slug });
  const records = useRead('/clubs/{slug}/records', { slug });
  const wall = useRead('/clubs/{slug}/wall', { slug });
  return (
    <>
      <Heading title="Honours">
        {mayRun && <Link href={`${base}/desk/past-winners`}>Add past winners</Link>}
      </Heading>
      {/* Each within the one before, so that a failure is told once. */}
      <Loaded from={honours}>
        {({ boards }) => (
          <>
            <Boards boards={boards} />
            <Loaded from={records}>
              {(held) => (
                <>
                  <AllTimeRecords {...held} />
                  <Loaded from={wall}>{(games) => <Wall {...games} />}</Loaded>
                </>
              )}
            </Loaded>
          </>
        )}
      </Loaded>
    </>
  );
}

function Wall({ hasGames, wallHigh, wallLow, high, low }: WallDto): ReactNode {
  if (!hasGames) return null;
  return (
    <Section title="Wall of Honour">
      <div className="beside">
        <WallSide title={`Games of ${wallHigh} or more`} games={high} />
        <WallSide title={`Games of ${wallLow} or less`} games={low} />
      </div>
    </Section>
  );
}

function WallSide({ title, games }: { title: string; games: WallGameDto[] }): ReactElement {
  const { meId } = useClub();
  const { shown, more } = useFirstFew(games, 10);
  const tellApart = useToldApart(games);
  return (
    <div>
      <h3>{title}</h3>
      {games.length === 0 ? (
        <Empty>None yet.</Empty>
      ) : (
        <Table
          label={title}
          rows={shown.map(tellApart)}
          keyOf={({ tournamentId, game, playerId }) => `${tournamentId} ${game} ${playerId}`}
          isMarked={({ playerId }) => playerId === meId}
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
      {more}
    </div>
  );
}

import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/reading';
import type { HonoursDto, WallGameDto } from '../api/schema';
import { Heading, Section } from '../ui/frame';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { dayInWords } from '../ui/words';
import { PlayerLink, PlayerLinks, useClub } from './club-frame';

export function HonoursPage(): ReactElement {
  const { slug } = useClub();
  return (
    <>
      <Heading title="Honours" />
      <Loaded from={useRead('/clubs/{slug}/honours', { slug })}>
        {(honours) => <Boards {...honours} />}
      </Loaded>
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

function isShared(year: number, board: { year: number }[]): boolean {
  return board.filter((line) => line.year === year).length > 1;
}

function Boards({ shields, trophies }: HonoursDto): ReactElement {
  const { base } = useClub();
  if (shields.length + trophies.length === 0)
    return <Empty>No Shield or trophy has been won yet.</Empty>;
  return (
    <div className="tiles">
      {shields.length > 0 && (
        <section className="board">
          <h2>The Shield</h2>
          {shields.map(({ seasonId, season, year, winners, decided }) => (
            <p key={seasonId}>
              <Link href={`${base}?season=${seasonId}`}>
                {year} {isShared(year, shields) && <small>{season}</small>}
              </Link>
              <span>
                <PlayerLinks players={winners} /> {!decided && <em>(leading)</em>}
              </span>
            </p>
          ))}
        </section>
      )}
      {trophies.map(({ trophy, years }) => (
        <section key={trophy} className="board">
          <h2>{trophy}</h2>
          {years.map(({ tournamentId, year, date, winners, teams }) => (
            <p key={tournamentId}>
              <Link href={`/tournaments/${tournamentId}`}>
                {year} {isShared(year, years) && <small>{dayInWords(date, 'short')}</small>}
              </Link>
              <span>
                {teams.length > 0 && `${teams.join(', ')}; `}
                <PlayerLinks players={winners} />
              </span>
            </p>
          ))}
        </section>
      ))}
    </div>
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

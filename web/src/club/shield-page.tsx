import { range } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { toDecimals } from '../../../src/domain/rules/rounding';
import { download } from '../api/client';
import { useList, useRead } from '../api/reading';
import type { SeasonDto, ShieldDto, ShieldRowDto, ShieldRuleDto } from '../api/schema';
import { Chart } from '../ui/chart';
import { Opener } from '../ui/dialog';
import { Heading, Section } from '../ui/frame';
import { chosenPaper, Downloads } from '../ui/sharing/downloads';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { count, dayInWords } from '../ui/words';
import { PlayerLink, useClub, useOwnPlayerId } from './club-frame';
import { useToldApart } from './use-told-apart';

const RUNNERS_SHOWN = 5;
export const VALUE_HEADINGS = { average: 'Average', total: 'Total', placings: 'Points' };

export function ShieldPage(): ReactElement {
  const { slug, today } = useClub();
  const seasons = useList('/clubs/{slug}/seasons', { slug });
  const [search, setSearch] = useSearchParams();
  const all = seasons.data ?? [];
  const season =
    all.find(({ id }) => id === search.get('season')) ??
    all.find(({ startsOn }) => startsOn <= today) ??
    all.at(-1);
  return (
    <>
      <Tonight />
      <Heading
        title="The Shield"
        under={season && `${season.name} · ${describeRule(season.shield)}`}
      >
        {all.length > 1 && (
          <select
            aria-label="Season"
            value={season?.id}
            onChange={(event) => setSearch({ season: event.currentTarget.value })}
          >
            {all.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Heading>
      <Loaded from={seasons} empty="The club has no season yet.">
        {() => <Shield season={season!} />}
      </Loaded>
    </>
  );
}

export function describeRule({ method, bestOf }: ShieldRuleDto): string {
  const what = {
    average: 'the best average game',
    total: 'the highest total',
    placings: 'points for placings',
  }[method];
  return bestOf ? `${what}, over a player's best ${count(bestOf, 'night')}` : what;
}

export function decimalsOf({ method }: ShieldRuleDto): number {
  return method === 'total' ? 0 : 2;
}

function Tonight(): ReactNode {
  const { slug, today } = useClub();
  const { data = [] } = useList('/clubs/{slug}/tournaments', { slug, from: today, to: today });
  return data.map(({ id, name }) => (
    <p key={id} className="notice">
      Today: <Link href={`/tournaments/${id}`}>{name}</Link> ·{' '}
      <Link href={`/tournaments/${id}/seats`}>Where do I sit?</Link>
    </p>
  ));
}

function Shield({ season: { id: seasonId } }: { season: SeasonDto }): ReactElement {
  const ownId = useOwnPlayerId();
  const reading = useRead('/seasons/{seasonId}/standings', { seasonId });
  const tellApart = useToldApart(reading.data?.standings ?? []);
  const table = (shield: ShieldDto): ReactElement => {
    if (shield.standings.length === 0)
      return <Empty>The Shield begins when the season&apos;s first night is closed.</Empty>;
    const decimals = decimalsOf(shield.shield);
    return (
      <>
        <Table
          label="The Shield"
          rows={shield.standings.map(tellApart)}
          keyOf={({ playerId }) => playerId}
          isMarked={({ playerId }) => playerId === ownId}
          columns={[
            { heading: 'Rank', kind: 'figure', cell: ({ rank }) => rank ?? '–' },
            {
              heading: 'Player',
              kind: 'name',
              cell: (row) => (
                <>
                  <PlayerLink {...row} /> <Standing {...row} />
                </>
              ),
            },
            {
              heading: 'Nights',
              kind: 'figure',
              cell: (row) => <Events row={row} shield={shield} decimals={decimals} />,
            },
            { heading: 'Games', kind: 'minor', cell: ({ games }) => games },
            {
              heading: VALUE_HEADINGS[shield.shield.method],
              kind: 'main-figure',
              cell: ({ value }) => toDecimals(value, decimals),
            },
          ]}
        />
        <Downloads
          what="the Shield"
          formats={['pdf', 'xlsx', 'csv']}
          fetch={(format) =>
            download('get', `/seasons/{seasonId}/standings.${format}`, {
              seasonId,
              paper: chosenPaper(),
            })
          }
        />
        {shield.tournaments.length > 1 && <Race seasonId={seasonId} />}
      </>
    );
  };
  return <Loaded from={reading}>{table}</Loaded>;
}

function Standing({ movement, needs }: ShieldRowDto): ReactNode {
  if (needs) {
    const parts = [
      needs.events > 0 && count(needs.events, 'more night'),
      needs.games > 0 && count(needs.games, 'more game'),
    ];
    return <small>needs {parts.filter(Boolean).join(' and ')}</small>;
  }
  if (!movement) return null;
  return (
    <span
      className={movement > 0 ? 'up' : 'down'}
      role="img"
      aria-label={`${movement > 0 ? 'up' : 'down'} ${Math.abs(movement)}`}
    >
      {movement > 0 ? '▲' : '▼'}
      {Math.abs(movement)}
    </span>
  );
}

function Events({
  row,
  shield,
  decimals,
}: {
  row: ShieldRowDto;
  shield: ShieldDto;
  decimals: number;
}): ReactElement {
  const tournament = (id: string): ReactElement => {
    const { name, date } = shield.tournaments.find((each) => each.id === id)!;
    return (
      <Link href={`/tournaments/${id}`}>
        {name}, {dayInWords(date, 'short')}
      </Link>
    );
  };
  return (
    <Opener
      label={String(row.events)}
      title={`${count(row.events, 'night')} of ${row.name}`}
      look="quiet"
    >
      {() => (
        <Table
          label="Nights"
          rows={row.results}
          keyOf={({ tournamentId }) => tournamentId}
          columns={[
            {
              heading: 'Night',
              kind: 'name',
              cell: ({ tournamentId }) => tournament(tournamentId),
            },
            { heading: 'Worth', kind: 'figure', cell: ({ value }) => toDecimals(value, decimals) },
            { heading: 'Counts', cell: ({ counted }) => (counted ? 'yes' : 'no') },
          ]}
        />
      )}
    </Opener>
  );
}

function Race({ seasonId }: { seasonId: string }): ReactElement {
  return (
    <Section title="The race">
      <p className="muted">
        The leaders&apos; ranks after each night. A gap is a time with too few games for a rank.
      </p>
      <Loaded from={useRead('/seasons/{seasonId}/race', { seasonId })}>
        {({ tournaments, players }) => {
          const leaders = players.slice(0, RUNNERS_SHOWN);
          const lowest = Math.max(
            2,
            ...leaders.flatMap(({ stages }) => stages.map(({ rank }) => rank ?? 0)),
          );
          const step = Math.ceil(lowest / 8);
          return (
            <Chart
              description={`The leaders' ranks after each night. They now stand: ${leaders.map(({ name }) => name).join(', ')}.`}
              steps={tournaments.map(({ date }) => dayInWords(date, 'short'))}
              lines={leaders.map(({ name, stages }) => ({
                label: name,
                values: stages.map(({ rank }) => rank),
              }))}
              marks={range(1, lowest + step, step).reverse()}
              height={280}
            />
          );
        }}
      </Loaded>
    </Section>
  );
}

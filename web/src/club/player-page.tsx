import { range } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { toDecimals } from '../../../src/domain/rules/rounding';
import { ROW_NAMES } from '../../../src/domain/rules/rows';
import { useList, useRead } from '../api/reading';
import type { RecordDto, TallyDto } from '../api/schema';
import { Chart } from '../ui/chart';
import { Select } from '../ui/forms/fields';
import { Heading, Section } from '../ui/frame';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { count, dayInWords, monthInWords } from '../ui/words';
import { useClub } from './club-frame';
import { rosterToldApart } from './use-told-apart';

export function PlayerPage({ playerId }: { playerId: string }): ReactElement {
  const reading = useRead('/players/{playerId}/records', { playerId });
  return (
    <>
      <Heading title={reading.data?.name ?? 'Player'} />
      <Loaded from={reading}>
        {({ records }) =>
          records.length === 0 ? (
            <Empty>No games yet.</Empty>
          ) : (
            <>
              {records.map((record, index) => (
                <Record key={index} {...record} />
              ))}
              <HeadToHead playerId={playerId} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function Record({
  ruleSetName,
  measure,
  games,
  events,
  average,
  averagePoints,
  best,
  singleGames,
  baluts,
  gamesWithBoxes,
  rows,
  form,
}: RecordDto): ReactElement {
  // A figure that rests on some of the games must not pass for one of them all.
  const among = (known: number): string => (known < games ? `, in ${known} of ${games} games` : '');
  const facts = {
    Nights: events,
    Games: games,
    Average: toDecimals(average, 1),
    'Average points': averagePoints === null ? undefined : toDecimals(averagePoints, 1),
    [`Best game${among(singleGames)}`]: best ? inFigures(best) : undefined,
    [`Baluts${among(gamesWithBoxes)}`]: baluts ?? undefined,
  };
  const averages = form.map((each) => each.average);
  const isLong = form[0]!.date.slice(0, 4) !== form.at(-1)!.date.slice(0, 4);
  return (
    <Section title={`Under ${ruleSetName}`}>
      <dl className="facts">
        {Object.entries(facts).map(
          ([name, figure]) =>
            figure !== undefined && (
              <div key={name} className="card">
                <dt>{name}</dt>
                <dd>{figure}</dd>
              </div>
            ),
        )}
      </dl>
      {form.length > 1 && (
        <>
          <h3>Form: average {measure} of a game, night by night</h3>
          <Chart
            description={`The latest nights' averages: ${averages
              .slice(-8)
              .map((each) => toDecimals(each, 0))
              .join(', ')}.`}
            steps={form.map(({ date }) =>
              isLong ? monthInWords(date) : dayInWords(date, 'short'),
            )}
            lines={[{ values: averages }]}
            marks={marksAround(averages)}
            height={200}
          />
        </>
      )}
      {rows.length > 0 && (
        <Table
          label={`Rows under ${ruleSetName}`}
          rows={rows}
          keyOf={({ row }) => row}
          columns={[
            { heading: 'Row', cell: ({ row }) => ROW_NAMES[row] },
            { heading: 'Average', kind: 'figure', cell: (row) => toDecimals(row.average, 1) },
            {
              heading: 'Scratched',
              kind: 'figure',
              cell: ({ scratchRate }) => `${toDecimals(100 * scratchRate, 0)}%`,
            },
          ]}
        />
      )}
    </Section>
  );
}

/** A few round figures that span the values. */
function marksAround(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10, 20, 50, 100].find((each) => (high - low) / each <= 4) ?? 200;
  return range(Math.floor(low / step) * step, (Math.floor(high / step) + 2) * step, step);
}

function HeadToHead({ playerId }: { playerId: string }): ReactElement {
  const { slug } = useClub();
  const [rivalId, setRivalId] = useState('');
  const { data: roster = [] } = useList('/clubs/{slug}/players', { slug });
  const players = rosterToldApart(roster);
  const others = players.filter(({ id }) => id !== playerId);
  const versus = useRead(
    '/players/{playerId}/versus/{rivalId}',
    { playerId, rivalId },
    rivalId !== '',
  );
  const tally = ({ won, level, lost }: TallyDto): string =>
    `won ${won}, level ${level}, lost ${lost}`;
  return (
    <Section title="Head to head">
      <Select
        label="Against"
        value={rivalId}
        onChange={(event) => setRivalId(event.currentTarget.value)}
        options={[['', 'Choose a player'], ...others.map(({ id, name }) => [id, name] as const)]}
      />
      {rivalId && (
        <Loaded from={versus}>
          {({ meetings }) =>
            meetings.length === 0 ? (
              <Empty>They have not played on the same night.</Empty>
            ) : (
              <Table
                label="Head to head"
                rows={meetings}
                keyOf={(meeting) => meetings.indexOf(meeting)}
                columns={[
                  { heading: 'Rules', kind: 'name', cell: ({ ruleSetName }) => ruleSetName },
                  { heading: 'Games at one table', cell: ({ games }) => tally(games) },
                  { heading: 'Nights', cell: ({ nights }) => tally(nights) },
                ]}
              />
            )
          }
        </Loaded>
      )}
    </Section>
  );
}

/** Where a game earns points, they are what make it the best. */
function inFigures({ score, points }: NonNullable<RecordDto['best']>): string {
  return points === null ? `${score}` : `${count(points, 'point')}, ${score}`;
}

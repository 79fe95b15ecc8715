import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { toDecimals } from '../../../../src/domain/rules/rounding';
import { ROW_NAMES } from '../../../../src/domain/rules/rows';
import type { RecordDto } from '../../api/schema';
import { Chart } from '../../ui/chart';
import { Section } from '../../ui/frame';
import { Table } from '../../ui/table';
import { count, dayInWords, monthInWords } from '../../ui/words';

const NIGHTS_OF_FORM = 36;

export function PlayerFigures({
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
  const recent = form.slice(-NIGHTS_OF_FORM);
  const averages = recent.map((each) => each.average);
  const isLong = recent[0]!.date.slice(0, 4) !== recent.at(-1)!.date.slice(0, 4);
  return (
    <Section title={`Figures under ${ruleSetName} rules`}>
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
      <div className="beside">
        {form.length > 1 && (
          <div>
            <h3>Form: average {measure} of a game, night by night</h3>
            <Chart
              description={`The latest nights' averages: ${averages
                .slice(-8)
                .map((each) => toDecimals(each, 0))
                .join(', ')}.`}
              steps={recent.map(({ date }) =>
                isLong ? monthInWords(date) : dayInWords(date, 'short'),
              )}
              lines={[{ points: averages.map((value, step) => ({ step, value })) }]}
              marks={marksAround(averages)}
              height={rows.length > 0 ? 300 : 220}
            />
          </div>
        )}
        {rows.length > 0 && (
          <div>
            <h3>Row by row</h3>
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
          </div>
        )}
      </div>
    </Section>
  );
}

/** A few round figures that span the values. */
function marksAround(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10, 20, 50, 100].find((each) => (high - low) / each <= 4) ?? 200;
  return range(Math.floor(low / step) * step, (Math.floor(high / step) + 2) * step, step);
}

/** Where a game earns points, they are what make it the best. */
function inFigures({ score, points }: NonNullable<RecordDto['best']>): string {
  return points === null ? `${score}` : `${count(points, 'point')}, ${score}`;
}

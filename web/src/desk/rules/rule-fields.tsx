import type { ReactElement } from 'react';
import { ROW_NAMES, ROWS, type Row } from '../../../../src/domain/rules/rows';
import {
  incentiveOf,
  jackpotOf,
  type RuleSet,
  type Starter,
} from '../../../../src/domain/rules/rule-set';
import type { EditVariationDto } from '../../api/schema';
import { Check, Field, Select } from '../../ui/forms/fields';
import type { Values } from '../../ui/forms/form';
import { Table, type Column } from '../../ui/table';

const ROW_FIGURES = {
  target: { min: 1, max: 1000 },
  points: { min: 0, max: 100 },
  minimum: { min: 1, max: 230 },
  stake: { min: 0, max: 100 },
};
const STARTERS = [
  ['same', 'The same player'],
  ['best', 'The best of the last round'],
] as const;

export function RuleFields({ rules }: { rules: RuleSet }): ReactElement {
  const column = (
    heading: string,
    name: keyof typeof ROW_FIGURES,
    valueOf: (row: Row) => number | null | undefined,
  ): Column<Row> => ({
    heading,
    cell: (row) =>
      (row !== 'balut' || name === 'minimum' || name === 'stake') && (
        <input
          className="figure"
          type="number"
          {...ROW_FIGURES[name]}
          name={`${row}-${name}`}
          aria-label={`${ROW_NAMES[row]}: ${heading}`}
          defaultValue={valueOf(row) ?? ''}
        />
      ),
  });
  return (
    <>
      <Field label="Name" name="name" defaultValue={rules.name} required />
      <div className="pair">
        <Field
          label="A Balut scores"
          name="base"
          type="number"
          min={1}
          defaultValue={rules.balutScore.base}
          required
        />
        <Select
          label="Starts each round"
          name="starter"
          defaultValue={rules.starter}
          options={STARTERS}
        />
      </div>
      <Check
        label="A Balut also scores its pips"
        name="addPips"
        defaultChecked={rules.balutScore.addPips}
      />
      {rules.measure === 'points' && (
        <>
          <Table
            label="Incentives and jackpots"
            rows={[...ROWS]}
            keyOf={(row) => row}
            columns={[
              { heading: 'Row', cell: (row) => ROW_NAMES[row] },
              column('Target', 'target', (row) => incentiveOf(rules, row)?.target),
              column('Points', 'points', (row) => incentiveOf(rules, row)?.points),
              column('Jackpot from', 'minimum', (row) => jackpotOf(rules, row)?.minimum),
              column('Stake', 'stake', (row) => jackpotOf(rules, row)?.stake),
            ]}
          />
          <p className="muted">
            With no target, a row earns its points if no box is scratched. Leave a jackpot blank for
            none. A jackpot in the Balut row is won by any Balut in the row's four boxes.
          </p>
          <div className="pair">
            <Field
              label="Points for 1 to 4 Baluts"
              name="balutPoints"
              defaultValue={rules.balutPoints.join(', ')}
            />
            <Field
              label="Points for a right guess"
              name="guessPoints"
              type="number"
              min={0}
              defaultValue={rules.guessPoints}
              required
            />
          </div>
          <Field
            label="Bands start from"
            name="bands.from"
            defaultValue={rules.bands.map(({ from }) => from).join(', ')}
          />
          <Field
            label="Bands earn"
            name="bands.points"
            defaultValue={rules.bands.map(({ points }) => points).join(', ')}
          />
        </>
      )}
    </>
  );
}

export function rulesFrom(
  values: Values,
  { measure }: RuleSet,
): EditVariationDto & { name: string } {
  const common = {
    name: values.text('name'),
    balutScore: { base: Number(values.text('base')), addPips: values.flag('addPips') },
    starter: values.text('starter') as Starter,
  };
  if (measure === 'score') return common;

  const [from, earn] = [values.numbers('bands.from'), values.numbers('bands.points')];
  if (from.length !== earn.length)
    throw new Error(
      `${from.length} bands start, but ${earn.length} earn points. Give one figure for each.`,
    );
  const given = (name: string): Row[] => ROWS.filter((row) => values.maybe(`${row}-${name}`));
  const demand = (first: string, second: string, fault: string): void => {
    const row = given(first).find((each) => !given(second).includes(each));
    if (row) throw new Error(`${ROW_NAMES[row]} has ${fault}. Give both, or neither.`);
  };
  demand('target', 'points', 'a target, but no points');
  demand('minimum', 'stake', 'a jackpot, but no stake');
  demand('stake', 'minimum', 'a stake, but no "Jackpot from"');
  const figure = (row: Row, name: string): number => Number(values.text(`${row}-${name}`));
  return {
    ...common,
    incentives: given('points').map((row) => ({
      row,
      target: values.number(`${row}-target`),
      points: figure(row, 'points'),
    })),
    jackpots: given('minimum').map((row) => ({
      row,
      minimum: figure(row, 'minimum'),
      stake: figure(row, 'stake'),
    })),
    balutPoints: values.numbers('balutPoints'),
    guessPoints: Number(values.text('guessPoints')),
    bands: from.map((start, index) => ({ from: start, points: earn[index]! })),
  };
}

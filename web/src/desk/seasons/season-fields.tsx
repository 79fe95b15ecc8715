import { useState, type ReactElement } from 'react';
import type { NewSeasonDto, SeasonDto, ShieldRuleDto } from '../../api/schema';
import { Field, Select } from '../../ui/forms/fields';
import type { Values } from '../../ui/forms/form';
import { nextSeason, type Proposal } from './next-season';

const METHODS = [
  ['average', 'The best average game'],
  ['total', 'The highest total'],
  ['placings', "Points for each night's placings"],
] as const;

type Dates = Pick<SeasonDto, 'startsOn' | 'endsOn'>;

interface SeasonFieldsProps {
  season?: Proposal;
  onDates?: (dates: Dates) => void;
}

export function SeasonFields({
  season = nextSeason([]),
  onDates,
}: SeasonFieldsProps): ReactElement {
  const [dates, setDates] = useState({ startsOn: season.startsOn, endsOn: season.endsOn });
  function change(edit: Partial<Dates>): void {
    setDates({ ...dates, ...edit });
    onDates?.({ ...dates, ...edit });
  }
  const { bestOf, minEvents, minGames, placingPoints = [10, 8, 6, 5, 4, 3, 2, 1] } = season.shield;
  const [method, setMethod] = useState<string>(season.shield.method);
  return (
    <>
      <Field label="Season's name" name="name" defaultValue={season.name} required />
      <div className="pair">
        <Field
          label="First day"
          name="startsOn"
          type="date"
          defaultValue={season.startsOn}
          onChange={({ currentTarget }) => change({ startsOn: currentTarget.value })}
          required
        />
        <Field
          label="Last day"
          name="endsOn"
          type="date"
          defaultValue={season.endsOn}
          onChange={({ currentTarget }) => change({ endsOn: currentTarget.value })}
          required
        />
      </div>
      <Select
        label="The Shield goes to"
        name="method"
        value={method}
        options={METHODS}
        onChange={({ currentTarget }) => setMethod(currentTarget.value)}
      />
      {method === 'placings' && (
        <Field
          label="Points, from first place down"
          name="placingPoints"
          defaultValue={placingPoints.join(', ')}
          required
        />
      )}
      <details open={[bestOf, minEvents, minGames].some((limit) => limit !== undefined)}>
        <summary>Which nights count, and who is ranked</summary>
        <Field
          label="Count only the best so many nights"
          name="bestOf"
          type="number"
          min={1}
          defaultValue={bestOf}
        />
        <div className="pair">
          <Field
            label="Fewest nights"
            name="minEvents"
            type="number"
            min={0}
            defaultValue={minEvents}
          />
          <Field
            label="Fewest games"
            name="minGames"
            type="number"
            min={0}
            defaultValue={minGames}
          />
        </div>
        <p className="muted">With neither, an average asks for half of the games played.</p>
      </details>
    </>
  );
}

export function seasonFrom(values: Values): NewSeasonDto {
  const method = values.text('method') as ShieldRuleDto['method'];
  return {
    name: values.text('name'),
    startsOn: values.text('startsOn'),
    endsOn: values.text('endsOn'),
    shield: {
      method,
      bestOf: values.number('bestOf') ?? undefined,
      minEvents: values.number('minEvents') ?? undefined,
      minGames: values.number('minGames') ?? undefined,
      placingPoints: method === 'placings' ? values.numbers('placingPoints') : undefined,
    },
  };
}

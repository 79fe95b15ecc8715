import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../api/client';
import { useList } from '../api/reading';
import type { SeasonDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { describeRule } from '../club/shield-page';
import { Check, Field, Select } from '../ui/fields';
import { FormOpener, type Values } from '../ui/form';
import { Section } from '../ui/frame';
import { Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { dayInWords } from '../ui/words';
import { SeasonFields, seasonFrom } from './season-fields';
import { RuleSetField } from './tournament-fields';

const SEASON = '/seasons/{seasonId}';
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const WEEKS = [
  ['1', 'First'],
  ['2', 'Second'],
  ['3', 'Third'],
  ['4', 'Fourth'],
  ['-1', 'Last'],
] as const;

export function SeasonsPage(): ReactElement {
  const { slug } = useClub();
  const add = (
    <FormOpener
      label="New season"
      submit="Make it"
      look="primary"
      onSubmit={(values) => api.post('/clubs/{slug}/seasons', { slug }, seasonFrom(values))}
    >
      <SeasonFields />
    </FormOpener>
  );
  return (
    <Section title="Seasons" actions={add}>
      <Loaded
        from={useList('/clubs/{slug}/seasons', { slug })}
        empty="No season yet. A Shield needs one."
      >
        {(seasons) => (
          <Table
            label="Seasons"
            rows={seasons}
            keyOf={({ id }) => id}
            columns={[
              {
                heading: 'Season',
                cell: ({ name, startsOn, endsOn, shield }) => (
                  <>
                    {name}: {describeRule(shield)}
                    <small>
                      {dayInWords(startsOn)} to {dayInWords(endsOn)}
                    </small>
                  </>
                ),
              },
              {
                heading: 'Actions',
                kind: 'actions',
                cell: (season) => <SeasonActions season={season} />,
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

function ruleFrom(values: Values): string {
  const day = values.text('weekday');
  const weeks = values.all('weeks');
  const byWeeks =
    weeks.length > 0
      ? `FREQ=MONTHLY;BYDAY=${weeks.map((week) => week + day).join(',')}`
      : `FREQ=WEEKLY;BYDAY=${day}`;
  return values.maybe('rrule') ?? byWeeks;
}

function SeasonActions({ season }: { season: SeasonDto }): ReactElement {
  const { base, today } = useClub();
  const key = { seasonId: season.id };
  async function schedule(values: Values): Promise<void> {
    const night = {
      name: values.text('name'),
      ruleSet: values.text('ruleSet'),
      games: Number(values.text('games')),
    };
    await api.post(`${SEASON}/schedule`, key, {
      ...night,
      rrule: ruleFrom(values),
      startsOn: values.text('startsOn'),
    });
    navigate(`${base}/calendar`);
  }
  const from = today > season.startsOn && today <= season.endsOn ? today : season.startsOn;
  return (
    <>
      <FormOpener
        label="Schedule"
        title={`Schedule the nights of ${season.name}`}
        submit="Add them to the calendar"
        onSubmit={schedule}
      >
        <Field label="Name" name="name" defaultValue="Club night" required />
        <div className="pair">
          <Select
            label="Day"
            name="weekday"
            defaultValue="TH"
            options={WEEKDAYS.map((day) => [day.slice(0, 2).toUpperCase(), day])}
          />
          <Field label="From" name="startsOn" type="date" defaultValue={from} required />
        </div>
        <fieldset className="actions">
          <legend>Which of them in each month? None ticked means every week.</legend>
          {WEEKS.map(([week, label]) => (
            <Check
              key={week}
              label={label}
              name="weeks"
              value={week}
              defaultChecked={week === '1'}
            />
          ))}
        </fieldset>
        <Field
          label="Games a night"
          name="games"
          type="number"
          min={1}
          max={50}
          defaultValue={4}
          required
        />
        <RuleSetField />
        <details>
          <summary>Another pattern</summary>
          <Field
            label="Calendar rule (RRULE)"
            name="rrule"
            hint="Every other Friday is FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"
          />
        </details>
      </FormOpener>
      <FormOpener
        label="Edit"
        title={`Edit ${season.name}`}
        submit="Save"
        onSubmit={(values) => api.patch(SEASON, key, seasonFrom(values))}
      >
        <SeasonFields season={season} />
      </FormOpener>
      <FormOpener
        label="Delete"
        title={`Delete ${season.name}`}
        look="danger"
        onSubmit={(values) => api.delete(SEASON, { ...key, force: values.flag('force') })}
      >
        <p>Its tournaments and their results stay.</p>
        <Check label="Delete it even though its Shield has results" name="force" />
      </FormOpener>
    </>
  );
}

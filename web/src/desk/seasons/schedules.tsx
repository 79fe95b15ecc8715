import { useQuery } from '@tanstack/react-query';
import { pickBy } from 'es-toolkit';
import { useState, type ReactElement, type ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/client';
import { useRead } from '../../api/reading';
import type { ScheduleSummaryDto, SeasonDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Opener } from '../../ui/dialog';
import { Check } from '../../ui/forms/fields';
import { Form, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { count, dayInWords } from '../../ui/words';
import { DayFields, TournamentFields, scheduleFrom } from './schedule-fields';
import { PreviewedForm, SchedulePreview, type Preview } from './schedule-preview';

const SCHEDULE = '/seasons/{seasonId}/schedule';

interface ScheduleProps {
  season: SeasonDto;
  schedule: ScheduleSummaryDto;
  onDone: () => void;
}

export function AddSchedule({ season }: { season: SeasonDto }): ReactElement {
  const { base } = useClub();
  const send = (values: Values, dryRun: boolean): Promise<Preview> =>
    api.post(SCHEDULE, { seasonId: season.id, dryRun }, scheduleFrom(values));
  return (
    <Opener label="Schedule" title={`Schedule the nights of ${season.name}`}>
      {() => (
        <PreviewedForm
          confirm="Add them to the calendar"
          send={send}
          onDone={() => navigate(`${base}/calendar`)}
        >
          <TournamentFields season={season} />
          <DayFields />
        </PreviewedForm>
      )}
    </Opener>
  );
}

export function Schedules({ season }: { season: SeasonDto }): ReactNode {
  const { data } = useRead(SCHEDULE, { seasonId: season.id });
  if (!data?.items.length) return null;

  const describe = ({
    name,
    unplayed,
    games,
    firstDate,
    lastDate,
    startsAt,
    venue,
  }: ScheduleSummaryDto): ReactElement => (
    <>
      {name}: {count(unplayed, 'night')} to play, of {count(games, 'game')}
      <small>
        {[`${dayInWords(firstDate)} to ${dayInWords(lastDate)}`, startsAt, venue]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </>
  );
  const actions = (schedule: ScheduleSummaryDto): ReactElement => (
    <>
      <Opener label="Change" title={`Change ${schedule.name} in ${season.name}`}>
        {(close) => <ChangeSchedule season={season} schedule={schedule} onDone={close} />}
      </Opener>
      <Opener label="Remove" title={`Remove ${schedule.name} from ${season.name}`} look="danger">
        {(close) => <RemoveSchedule season={season} schedule={schedule} onDone={close} />}
      </Opener>
    </>
  );
  const title = `Scheduled in ${season.name}`;
  return (
    <Section title={title}>
      <Table
        label={`Schedules of ${season.name}`}
        rows={data.items}
        keyOf={({ name }) => name}
        columns={[
          { heading: 'Schedule', cell: describe },
          { heading: 'Actions', kind: 'actions', cell: actions },
        ]}
      />
    </Section>
  );
}

function ChangeSchedule({ season, schedule, onDone }: ScheduleProps): ReactElement {
  const [movesDays, setMovesDays] = useState(false);

  /** Only what was changed is sent, so that a tournament keeps whatever else was set for it alone. */
  function send(values: Values, dryRun: boolean): Promise<Preview> {
    const { rrule, startsOn, ...fields } = scheduleFrom(values);
    const changed = pickBy(fields, (value, field) => value !== schedule[field]);
    const edit = { ...changed, startsOn, ...(movesDays && { rrule }) };
    return api.patch(SCHEDULE, { seasonId: season.id, name: schedule.name, dryRun }, edit);
  }
  return (
    <PreviewedForm confirm="Change the schedule" send={send} onDone={onDone}>
      <TournamentFields season={season} schedule={schedule} />
      <Check
        label="Play on other days"
        checked={movesDays}
        onChange={({ currentTarget }) => setMovesDays(currentTarget.checked)}
      />
      {movesDays && <DayFields />}
    </PreviewedForm>
  );
}

function RemoveSchedule({ season, schedule, onDone }: ScheduleProps): ReactElement {
  const key = { seasonId: season.id, name: schedule.name };
  const [isSent, setSent] = useState(false);
  const preview = useQuery({
    queryKey: ['removing a schedule', key],
    queryFn: () => api.delete(SCHEDULE, { ...key, dryRun: true }),
    enabled: !isSent,
    gcTime: 0,
  });
  async function remove(): Promise<void> {
    setSent(true);
    await api.delete(SCHEDULE, key);
  }
  return (
    <Loaded from={preview}>
      {({ nights }) => (
        <Form submit="Remove them" look="danger" onSubmit={remove} onDone={onDone}>
          <SchedulePreview nights={nights} />
        </Form>
      )}
    </Loaded>
  );
}

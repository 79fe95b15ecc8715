import { compact } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import type { NextScheduleDto, ScheduleDto, SeasonDto } from '../../api/schema';
import { Check } from '../../ui/forms/fields';
import type { Values } from '../../ui/forms/form';
import { count, dayInWords, listOf } from '../../ui/words';
import { useRulesName } from './rules-name';

interface CarriedProps {
  from: SeasonDto;
  schedules: NextScheduleDto[];
}

/** The last season's schedules as the new one would have them, each with its tick. */
export function CarriedSchedules({ from, schedules }: CarriedProps): ReactNode {
  if (schedules.length === 0) return null;
  return (
    <fieldset>
      <legend>Nights, as in {from.name}</legend>
      {schedules.map((next, index) =>
        next.schedule ? (
          <Carried key={index} index={index} next={next} schedule={next.schedule} />
        ) : (
          <p key={index} className="muted">
            {next.name}{' '}
            {next.repeats ? 'has no night to come in these dates' : 'followed no regular pattern'}.
            Schedule it yourself, once the season is made.
          </p>
        ),
      )}
    </fieldset>
  );
}

export function tickedSchedules(values: Values, schedules: NextScheduleDto[]): ScheduleDto[] {
  return compact(values.all('schedules').map((index) => schedules[Number(index)]?.schedule));
}

function Carried(props: {
  index: number;
  next: NextScheduleDto;
  schedule: ScheduleDto;
}): ReactElement {
  const { name, repeats, dates, isInferred, stoppedOn } = props.next;
  const { games, ruleSet, startsAt, venue, capacity, notes } = props.schedule;
  const rulesName = useRulesName();
  const settings = compact([
    `${count(games, 'game')} under ${rulesName(ruleSet)}`,
    startsAt,
    venue,
    capacity && count(capacity, 'place'),
  ]);
  return (
    <>
      <Check
        label={`${name}, ${repeats}`}
        name="schedules"
        value={props.index}
        defaultChecked={!stoppedOn}
      />
      <p className="muted">
        {settings.join(' · ')}. {notes && `Notes: ${notes}`}
      </p>
      {isInferred && <p className="muted">The pattern is worked out from its dates. Check them.</p>}
      {stoppedOn && <p className="muted">It stopped early, on {dayInWords(stoppedOn)}.</p>}
      <details open={isInferred}>
        <summary>
          {count(dates.length, 'night')}, from {dayInWords(dates[0]!)}
        </summary>
        <p>{listOf(dates.map((date) => dayInWords(date, 'short')))}.</p>
      </details>
    </>
  );
}

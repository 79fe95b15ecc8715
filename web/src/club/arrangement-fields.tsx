import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { useList, useRead } from '../api/reading';
import type { NightOutcomeDto, TournamentDto } from '../api/schema';
import { Field } from '../ui/forms/fields';
import type { Values } from '../ui/forms/form';
import { Loaded } from '../ui/states';
import { useClub } from './club-frame';

export type Arrangements = Pick<TournamentDto, 'startsAt' | 'venue' | 'notes' | 'capacity'>;

interface ArrangementFieldsProps {
  values: Partial<Arrangements>;
  /** Of a night that people can have signed up for. */
  tournamentId?: string;
}

/** A night's time, places, venue and notes. */
export function ArrangementFields({ values, tournamentId }: ArrangementFieldsProps): ReactElement {
  const { visibility } = useClub();
  const [places, setPlaces] = useState(values.capacity ?? null);
  const id = useId();
  const publicly = visibility === 'public' ? "on the club's public pages" : 'on a published site';
  return (
    <>
      <div className="pair">
        <Field label="Start time" name="startsAt" type="time" defaultValue={values.startsAt} />
        <Field
          label="Places"
          name="capacity"
          type="number"
          min={1}
          placeholder="No limit"
          defaultValue={values.capacity}
          onChange={({ currentTarget }) => setPlaces(Number(currentTarget.value) || null)}
        />
      </div>
      <div role="status">
        {tournamentId && places !== values.capacity && (
          <ChangeOfPlaces tournamentId={tournamentId} places={places} />
        )}
      </div>
      <Field
        label="Venue"
        name="venue"
        maxLength={200}
        defaultValue={values.venue}
        hint={`Anyone can see the time, places and venue ${publicly}. Put a home address in the notes.`}
      />
      <div className="field">
        <label htmlFor={id}>Notes</label>
        <textarea
          id={id}
          name="notes"
          rows={2}
          maxLength={2000}
          defaultValue={values.notes ?? ''}
          aria-describedby={`${id}-hint`}
        />
        <small id={`${id}-hint`}>
          For members, and whoever has a link or the announcement. Never public.
        </small>
      </div>
    </>
  );
}

interface ChangeOfPlacesProps {
  tournamentId: string;
  places: number | null;
}

function ChangeOfPlaces({ tournamentId, places }: ChangeOfPlacesProps): ReactNode {
  const { data: signUps = [] } = useList('/tournaments/{tournamentId}/sign-ups', { tournamentId });
  const placed = signUps.slice(0, places ?? undefined);
  const losing = signUps.slice(placed.length).filter(({ state }) => state === 'coming');
  const gaining = placed.filter(({ state }) => state === 'waiting');
  const changing = [...losing, ...gaining];
  if (changing.length === 0) return null;
  return (
    <p className="notice">
      {signUps.length} have signed up.{' '}
      {losing.length > 0 ? 'These would go to the waiting list' : 'These would get a place'}:{' '}
      {changing.map(({ name }) => name).join(', ')}. No message goes to them, so tell them.
    </p>
  );
}

/** For a new night or schedule. Notes are about one night, and so start blank. */
export function FieldsFromLastNight(): ReactElement {
  const { slug, today } = useClub();
  return (
    <Loaded from={useRead('/clubs/{slug}/nights', { slug })}>
      {({ nights }) => <ArrangementFields values={lastArranged(nights, today) ?? {}} />}
    </Loaded>
  );
}

/** Of nights with the latest first. An imported one has nothing to give, and a new club only coming ones. */
function lastArranged(nights: NightOutcomeDto[], today: string): NightOutcomeDto | undefined {
  const arranged = nights.filter(
    ({ cancelled, startsAt, venue, capacity }) => !cancelled && (startsAt ?? venue ?? capacity),
  );
  return arranged.find(({ date }) => date <= today) ?? arranged.at(-1);
}

export function arrangementsFrom(values: Values): Required<Arrangements> {
  return {
    startsAt: values.maybe('startsAt'),
    venue: values.maybe('venue'),
    notes: values.maybe('notes')?.replaceAll('\r\n', '\n') ?? null,
    capacity: values.number('capacity'),
  };
}

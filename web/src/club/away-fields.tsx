import { useState, type ReactElement } from 'react';
import { useList } from '../api/reading';
import type { AwayDto, AwayPlacingDto } from '../api/schema';
import { Field, Select } from '../ui/forms/fields';
import type { Values } from '../ui/forms/form';
import { Loaded } from '../ui/states';
import { useClub } from './club-frame';
import { playerOptions } from './player-options';
import { rosterToldApart } from './use-told-apart';

const [CLUB, TEAM] = ['club', 'team'];

interface AwayFieldsProps {
  away?: AwayDto | null;
  onAway: (isAway: boolean) => void;
}

export function AwayFields({ away, onAway }: AwayFieldsProps): ReactElement {
  const [host, setHost] = useState(away?.host ?? '');
  const [count, setCount] = useState(Math.max(1, away?.placings.length ?? 0));

  function type(text: string): void {
    if (!text.trim() !== !host.trim()) onAway(Boolean(text.trim()));
    setHost(text);
  }

  return (
    <details open={Boolean(away) || undefined}>
      <summary>An away match</summary>
      <Field
        label="Hosted by"
        name="away.host"
        value={host}
        maxLength={100}
        hint="For a match of which you keep only your own players' cards. Nobody then wins it by those."
        onChange={({ currentTarget }) => type(currentTarget.value)}
      />
      {host.trim() && (
        <>
          {Array.from({ length: count }, (_, index) => (
            <PlacingFields key={index} index={index} placing={away?.placings[index]} />
          ))}
          <button type="button" className="quiet" onClick={() => setCount(count + 1)}>
            Add a placing
          </button>
        </>
      )}
    </details>
  );
}

function PlacingFields({
  index,
  placing,
}: {
  index: number;
  placing?: AwayPlacingDto;
}): ReactElement {
  const { slug } = useClub();
  const [whose, setWhose] = useState(placing?.playerId ?? (placing?.team ? TEAM : CLUB));
  const roster = useList('/clubs/{slug}/players', { slug });
  const name = (field: string): string => `away.placings.${index}.${field}`;
  return (
    <fieldset>
      <legend>Placing {index + 1}</legend>
      {/* Sent even before the roster has come, so that a player's placing never becomes the club's. */}
      <input type="hidden" name={name('whose')} value={whose} />
      <Loaded from={roster}>
        {(players) => (
          <Select
            label="Whose"
            value={whose}
            options={[
              [CLUB, 'The whole club'],
              [TEAM, 'One of our teams'],
              ...playerOptions(rosterToldApart(players)),
            ]}
            onChange={({ currentTarget }) => setWhose(currentTarget.value)}
          />
        )}
      </Loaded>
      {whose === TEAM && (
        <Field
          label="Team"
          name={name('team')}
          defaultValue={placing?.team}
          hint="As in the entries, so that its players share a win."
        />
      )}
      <div className="pair">
        <Field
          label="Came"
          name={name('place')}
          type="number"
          min={1}
          defaultValue={placing?.place}
        />
        <Field label="Out of" name={name('of')} type="number" min={2} defaultValue={placing?.of} />
      </div>
      <p className="muted">Leave it blank while it is not known.</p>
    </fieldset>
  );
}

/** A placing with no place is left out. */
export function awayFrom(values: Values): AwayDto | null {
  const host = values.maybe('away.host');
  if (!host) return null;
  const placings: AwayPlacingDto[] = [];
  for (let index = 0; values.flag(`away.placings.${index}.whose`); index++) {
    const at = `away.placings.${index}`;
    const [whose, place, team] = [
      values.text(`${at}.whose`),
      values.number(`${at}.place`),
      values.maybe(`${at}.team`),
    ];
    if (place === null) continue;
    if (whose === TEAM && !team) throw new Error(`Placing ${index + 1} needs its team's name.`);
    const playerId = whose === CLUB || whose === TEAM ? null : whose;
    placings.push({ place, of: values.number(`${at}.of`), team, playerId });
  }
  return { host, placings };
}

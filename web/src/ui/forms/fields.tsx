import { groupBy } from 'es-toolkit';
import type { LooseInputHTMLAttributes } from 'preact';
import {
  useId,
  useState,
  type InputHTMLAttributes,
  type ReactElement,
  type SelectHTMLAttributes,
} from 'react';

interface Labelled {
  label: string;
  hint?: string;
}

type InputProps = Omit<LooseInputHTMLAttributes, 'defaultValue'> & {
  defaultValue?: string | number | null;
  list?: string;
};

export function Field({
  label,
  hint,
  defaultValue,
  ...input
}: Labelled & InputProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        defaultValue={defaultValue ?? undefined}
        {...(input as InputHTMLAttributes)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** Those with a heading come last, under it. */
export type Option = readonly [value: string | number, label: string, heading?: string];

export function Select({
  label,
  hint,
  options,
  defaultValue,
  ...select
}: Labelled & {
  options: readonly Option[];
  defaultValue?: Option[0];
} & SelectHTMLAttributes<HTMLSelectElement>): ReactElement {
  const id = useId();
  // A later default must not overrule a choice, and resetting the form goes back to this one.
  const [usual] = useState(defaultValue);
  const markOf = (value: Option[0]): object => ({
    defaultSelected: String(value) === String(usual),
  });
  const toOption = ([value, text]: Option): ReactElement => (
    <option key={value} value={value} {...markOf(value)}>
      {text}
    </option>
  );
  const { '': plain = [], ...headed } = groupBy(options, ([, , heading = '']) => heading);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} aria-describedby={hint && `${id}-hint`} {...select}>
        {plain.map(toOption)}
        {Object.entries(headed).map(([heading, own]) => (
          <optgroup key={heading} label={heading}>
            {own.map(toOption)}
          </optgroup>
        ))}
      </select>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Check({
  label,
  ...input
}: { label: string } & LooseInputHTMLAttributes): ReactElement {
  return (
    <label className="check">
      <input {...({ type: 'checkbox', ...input } as InputHTMLAttributes)} />
      <span>{label}</span>
    </label>
  );
}

interface PlayerChecksProps {
  legend: string;
  name: string;
  players: { playerId: string; name: string }[];
  chosen?: string[];
}

export function PlayerChecks({
  legend,
  name,
  players,
  chosen = [],
}: PlayerChecksProps): ReactElement {
  return (
    <fieldset className="checks">
      <legend>{legend}</legend>
      {players.map(({ playerId, name: label }) => (
        <Check
          key={playerId}
          name={name}
          value={playerId}
          label={label}
          defaultChecked={chosen.includes(playerId)}
        />
      ))}
    </fieldset>
  );
}

export function Reason({ required = true }: { required?: boolean }): ReactElement {
  return (
    <Field
      label="Reason"
      name="reason"
      required={required}
      maxLength={500}
      hint="It is kept in the club's log."
    />
  );
}

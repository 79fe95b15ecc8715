import type { ReactElement } from 'react';
import type { NewPastWinnerDto, PastWinnerDto } from '../../api/schema';
import { THE_SHIELD } from '../../club/results/shield-words';
import { Field } from '../../ui/forms/fields';
import type { Values } from '../../ui/forms/form';

/** The ids of the page's lists of suggestions. */
export const TROPHY_LIST = 'known-trophies';
export const NAME_LIST = 'known-names';

export const yearOf = ({ year, label }: PastWinnerDto): string => label ?? String(year);
export const trophyOf = ({ trophy }: PastWinnerDto): string => trophy ?? THE_SHIELD;

export function WinnerFields({ year, trophy, name }: NewPastWinnerDto): ReactElement {
  const shared = { required: true, maxLength: 100, autoComplete: 'off' };
  return (
    <>
      <Field label="Year or season" name="year" defaultValue={year} size={9} {...shared} />
      <Field label="Trophy" name="trophy" defaultValue={trophy} list={TROPHY_LIST} {...shared} />
      <Field label="Winner" name="name" defaultValue={name} list={NAME_LIST} {...shared} />
    </>
  );
}

export function winnerFrom(values: Values): NewPastWinnerDto {
  return { year: values.text('year'), trophy: values.text('trophy'), name: values.text('name') };
}

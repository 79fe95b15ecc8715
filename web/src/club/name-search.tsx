import { deburr } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { Field } from '../ui/forms/fields';

export const fold = (text: string): string => deburr(text.trim().toLowerCase());

/** A search box, and the test of whether a name fits it, whatever its case and accents. */
export function useNameSearch(label = 'Find a name'): {
  box: ReactElement;
  fits: (person: { name: string }) => boolean;
  isSearching: boolean;
} {
  const [part, setPart] = useState('');
  return {
    box: (
      <Field
        label={label}
        type="search"
        value={part}
        onChange={(event) => setPart(event.currentTarget.value)}
      />
    ),
    fits: ({ name }) => fold(name).includes(fold(part)),
    isSearching: fold(part) !== '',
  };
}

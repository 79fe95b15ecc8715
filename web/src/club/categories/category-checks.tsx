import type { ReactNode } from 'react';
import { Check } from '../../ui/forms/fields';
import { useClub } from '../club-frame';

interface CategoryChecksProps {
  legend: string;
  chosen?: string[];
}

/** Nothing at a club with no categories. A removed one shows only where it is chosen. */
export function CategoryChecks({ legend, chosen = [] }: CategoryChecksProps): ReactNode {
  const offered = useClub().categories.filter(({ id, removed }) => !removed || chosen.includes(id));
  if (offered.length === 0) return null;
  return (
    <fieldset className="checks">
      <legend>{legend}</legend>
      {offered.map(({ id, name }) => (
        <Check
          key={id}
          name="categoryIds"
          value={id}
          label={name}
          defaultChecked={chosen.includes(id)}
        />
      ))}
    </fieldset>
  );
}

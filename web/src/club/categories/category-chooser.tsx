import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { useClub } from '../club-frame';
import './categories.css';

interface CategoryChooserProps {
  /** Those that have anything to show. */
  categoryIds: string[];
}

/** It keeps the choice in the address, which can therefore be shared. */
export function CategoryChooser({ categoryIds }: CategoryChooserProps): ReactElement {
  const { categories } = useClub();
  const [search, setSearch] = useSearchParams();
  const offered = categories.filter(({ id }) => categoryIds.includes(id));
  const chosen = offered.find(({ id }) => id === search.get('category'))?.id ?? '';

  function choose(id: string): void {
    const next = new URLSearchParams(search);
    if (id) next.set('category', id);
    else next.delete('category');
    setSearch(next);
  }
  return (
    <div className="actions category-chooser" role="group" aria-label="Category">
      {[{ id: '', name: 'Everybody' }, ...offered].map(({ id, name }) => (
        <button key={id} type="button" aria-pressed={id === chosen} onClick={() => choose(id)}>
          {name}
        </button>
      ))}
    </div>
  );
}

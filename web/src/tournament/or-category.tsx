import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { lazyPage } from '../ui/lazy-page';
import type { NightCategoriesProps } from './night-categories';

const NightCategories = lazyPage(() =>
  import('./night-categories').then((code) => code.NightCategories),
);

type OrCategoryProps = Pick<NightCategoriesProps, 'tournament' | 'results'> & {
  children: ReactNode;
};

/** A night's usual tables, or in their place that of the category which the address names. */
export function OrCategory({ children, ...night }: OrCategoryProps): ReactElement {
  const [search] = useSearchParams();
  const categoryIds = night.results.standings.flatMap((row) => row.categoryIds);
  const chosenId = categoryIds.find((id) => id === search.get('category'));
  return (
    <>
      {categoryIds.length > 0 && (
        <NightCategories {...night} categoryIds={categoryIds} chosenId={chosenId} />
      )}
      {!chosenId && children}
    </>
  );
}

import { useState, type ReactNode } from 'react';

/** The start of a long list, and the button that shows the rest. */
export function useFirstFew<Item>(items: Item[], most: number): { shown: Item[]; more: ReactNode } {
  const [isWhole, setWhole] = useState(false);
  // A button would take as much room as the few that it hides.
  if (isWhole || items.length <= most + 2) return { shown: items, more: null };
  return {
    shown: items.slice(0, most),
    more: (
      <button className="more" onClick={() => setWhole(true)}>
        Show all {items.length}
      </button>
    ),
  };
}

import type { ReactElement } from 'react';

const SHIELD =
  'M12 1.5 3.5 4.4v6.8c0 5.2 3.4 9.2 8.5 11.3 5.1-2.1 8.5-6.1 8.5-11.3V4.4zm0 5 1.5 3.3 3.6.4-2.7 2.4.8 3.6-3.2-1.9-3.2 1.9.8-3.6-2.7-2.4 3.6-.4z';
const CUP =
  'M6.5 2h11v2H22v3c0 2.8-2.2 5-5.1 5.2a5.6 5.6 0 0 1-3.7 3V18H16l1 4H7l1-4h2.8v-2.8a5.6 5.6 0 0 1-3.7-3C4.2 12 2 9.8 2 7V4h4.5zm0 3.8H3.8V7c0 1.6 1.1 2.9 2.7 3.3zm11 0v4.5c1.6-.4 2.7-1.7 2.7-3.3V5.8z';

/** A cup, or for no named trophy the Shield. */
export function TrophyIcon({ trophy }: { trophy: string | null }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={trophy === null ? SHIELD : CUP} fillRule="evenodd" />
    </svg>
  );
}

/** How the scorer's device got in. */
export type WayIn = 'link' | 'helper' | 'account';

/** For each, what its end is called, and what sends the waiting turns after that. */
export const ENDINGS: Record<WayIn, { label: string; remedy: string }> = {
  link: { label: 'Link ended', remedy: 'a new link for this table is opened on it' },
  helper: { label: 'Code ended', remedy: 'you scan a new code, and open this table again' },
  account: { label: 'Signed out', remedy: 'you sign in again' },
};

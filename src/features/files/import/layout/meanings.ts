import { range } from 'es-toolkit';
import { MOST_GAMES } from '../../../tournaments/checks/limits';

export const IMPORT_KINDS = ['results', 'players', 'honours'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

const NAMES = ['Player', 'First name', 'Last name'] as const;
const GAMES = range(1, MOST_GAMES + 1).map((game) => `Game ${game}` as const);

/** What only some events need. Each is headed by just these words, which no club's own sheet has. */
export const EVENT_MEANINGS = [
  ...(['Penalty or Bonus', 'Reason', 'Baluts Thrown', 'Team Throw-off', 'Team Size'] as const),
  ...(['Cuts', 'In Stage', 'Withdrew After', 'Games Planned', 'Variation'] as const),
  ...(['Away At', 'Our Placing', 'Player Placing', 'Results From'] as const),
];

/** Read only in one event's export, to hold its rows against the whole. A club's own Place is not. */
export const CHECK_MEANINGS = ['Place', 'Team Place', 'Rows In All'] as const;

/** What a column can mean, in each kind of file. */
export const MEANINGS = {
  results: [
    'Not read',
    ...NAMES,
    ...(['Date', 'Game', 'Score', 'Total', 'Games', 'Points', 'Grand total'] as const),
    ...(['Night in heading', 'Player in heading'] as const),
    ...(['Tournament', 'Team', 'Member No', 'Guest', 'Rule Set', 'Season'] as const),
    ...(['Trophy', 'Shield', 'Throw-off', 'Club'] as const),
    ...EVENT_MEANINGS,
    ...CHECK_MEANINGS,
    ...GAMES,
  ],
  players: ['Not read', ...NAMES, 'Member No', 'Email', 'Guest', 'Left', 'Categories'],
  honours: [
    'Not read',
    ...NAMES,
    'Year',
    'Trophy',
    'Trophy in heading',
    'Year in heading',
    'Member No',
  ],
} as const;

export type Meaning = (typeof MEANINGS)[ImportKind][number];

export const ALL_MEANINGS: Meaning[] = [...new Set(Object.values(MEANINGS).flat())];

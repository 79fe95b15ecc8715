import type { Kind } from '../draft/draft';

type Words = [label: string, hint?: string];

const WORDS: Record<string, Words> = {
  'Not read': ['Not read', 'Nothing in it is imported'],
  Player: ['Player', 'The whole name'],
  Date: ['Date', 'The day of the night'],
  Game: ['Which game', '1, 2, 3 and so on, with a row for each game'],
  Score: ['Score', 'Of the one game that the row is for'],
  Total: ["Night's total", "A player's games of one night, added up"],
  Games: ['Games played', "How many games make up the night's total"],
  Points: ['Points', 'Under rules where points decide'],
  'Grand total': ['Grand total', 'Of several nights. It is only checked'],
  'Night in heading': ["That night's total", 'The heading is the date of the night'],
  'Player in heading': ["That player's results", "The heading is the player's name"],
  Tournament: ["Night's name", 'Such as Club night, or Spring Cup'],
  'Member No': ['Member number'],
  Guest: ['Guest', 'Yes or no'],
  Left: ['Has left', 'Yes or no, or when they left'],
  Categories: ['Categories', 'Such as Ladies, Novices'],
  'Rule Set': ['Rules', 'Those that the night was played by'],
  Trophy: ['Trophy', 'What was played for'],
  Shield: ['Counts for the Shield', 'Yes or no'],
  'Throw-off': ['Throw-off', 'The place in one'],
  Year: ['Year', 'Or the season, such as 2019/20'],
  'Year in heading': ["That year's winners", 'The heading is the year'],
  'Trophy in heading': ["That trophy's winners", "The heading is the trophy's name"],
};

export function meaningWords(meaning: string, kind: Kind): Words {
  if (kind === 'honours' && meaning === 'Player') return ['Winner', 'The whole name'];
  return WORDS[meaning] ?? [meaning];
}

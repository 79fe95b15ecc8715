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
  Club: ['Club', 'The one that the player plays for'],
  Year: ['Year', 'Or the season, such as 2019/20'],
  'Year in heading': ["That year's winners", 'The heading is the year'],
  'Trophy in heading': ["That trophy's winners", "The heading is the trophy's name"],
};

/** What an export of a Cup, an Interport or an away match has. */
export const EVENT_WORDS: Record<string, Words> = {
  'Penalty or Bonus': ['Penalty or bonus', 'A penalty is below zero'],
  Reason: ['Reason', 'For the penalty or bonus'],
  'Baluts Thrown': ['Baluts thrown', 'In the one game that the row is for'],
  'Team Throw-off': ["Team's throw-off", "The team's place in one"],
  'Team Size': ['Team size', "How many of a team's cards count in each game"],
  Cuts: ['Cuts', 'Such as: best 4 players after game 2, from nothing'],
  'In Stage': ['Stage', 'The player was in it, even with no score'],
  'Withdrew After': ['Withdrew after', "The player's last game"],
  'Games Planned': ['Games planned', 'Whether or not all were played'],
  Variation: ['Variation', "A club's own rules, as an export writes them"],
  'Away At': ['Away at', 'The hosts of an away match'],
  'Our Placing': ['Our placing', 'At an away match, such as 2 of 5'],
  'Player Placing': ["Player's placing", 'At an away match, such as 7 of 40'],
  'Results From': ['Results from', 'The club that exported the event'],
  Place: ['Place', "In the hosts' standings"],
  'Team Place': ["Team's place", "In the hosts' standings, such as 2 of 8"],
  'Rows In All': ['Rows in all', 'How many the hosts exported'],
};

export function meaningWords(meaning: string, kind: Kind): Words {
  if (kind === 'honours' && meaning === 'Player') return ['Winner', 'The whole name'];
  return WORDS[meaning] ?? EVENT_WORDS[meaning] ?? [meaning];
}

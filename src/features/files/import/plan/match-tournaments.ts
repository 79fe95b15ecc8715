import { setImmediate as letOthersIn } from 'node:timers/promises';
import { sumBy } from 'es-toolkit';
import { scoreAlike } from '../../../../domain/rules/score-alike';
import { dayInWords } from '../../../clubs/day-in-words';
import { nameKey } from '../../../players/name-keys';
import type { Faults } from '../read/faults';
import { takesRules } from './events/corrections';
import { isWholeEvent, nameOf, type FileTournament } from './file-tournaments';
import { contradictions, hasRoutineName, hasTrophy } from './night-details';
import { compareCards, type StoredTournament } from './stored-tournaments';

/** Pairs each tournament of the file with its stored tournament, if any. Names are matched first. */
export async function matchTournaments(
  tournaments: FileTournament[],
  onDate: Partial<Record<string, StoredTournament[]>>,
  faults: Faults,
): Promise<Map<FileTournament, StoredTournament | undefined>> {
  const matches = new Map<FileTournament, StoredTournament | undefined>();
  const taken = new Set<StoredTournament | undefined>();
  const free = (inFile: FileTournament): StoredTournament[] =>
    (onDate[inFile.first.date] ?? []).filter(
      (stored) => !taken.has(stored) && !isOurOwnNight(inFile, stored),
    );
  const pair = (inFile: FileTournament, stored?: StoredTournament): void => {
    matches.set(inFile, stored);
    taken.add(stored);
  };

  for (const inFile of tournaments) {
    const named = findNamed(inFile, free(inFile));
    if (!named) continue;
    pair(inFile, named);
    const { rules, line } = inFile.first;
    const { rules: ours } = named.tournament;
    if (ours.id === rules.id || scoreAlike(ours, rules) || takesRules(inFile, named)) continue;
    const detail = `${nameOf(inFile)} is played under ${ours.name}, not ${rules.name}.`;
    faults.at(line, 'Tournament', detail);
  }
  for (const inFile of tournaments.filter((each) => !matches.has(each))) {
    const [stored, another] = findLikely(inFile, free(inFile));
    const { date, line } = inFile.first;
    if (another) {
      const detail = `The club has several tournaments on ${dayInWords(date)}. Name the one in a Tournament column.`;
      faults.at(line, 'Tournament', detail);
    } else pair(inFile, stored);
    await letOthersIn();
  }
  return matches;
}

/** Two clubs can both have a "Club night" on one day. Theirs must not go into ours. */
function isOurOwnNight(inFile: FileTournament, stored: StoredTournament): boolean {
  if (!inFile.isVisit) return false;
  const isRoutine = hasRoutineName(stored.tournament) && !stored.tournament.away;
  if (!stored.hasCards) return isRoutine;
  const played = [...stored.entrants].filter(([, { cards }]) => cards.length > 0);
  const inBoth = played.filter(([playerId]) => inFile.entrants.has(playerId));
  return inBoth.length * 2 < played.length && (isRoutine || isWholeEvent(inFile));
}

function findNamed(
  inFile: FileTournament,
  onDate: StoredTournament[],
): StoredTournament | undefined {
  const name = nameOf(inFile);
  if (!name) return undefined;
  const named = onDate.find(({ names }) => names.includes(nameKey(name)));
  if (named || inFile.first.tournament) return named;
  const [forTrophy, another] = onDate.filter(({ tournament }) => hasTrophy(tournament, name));
  return another ? undefined : forTrophy;
}

/** The stored tournaments that one of the file could be, though it does not name them. */
function findLikely(inFile: FileTournament, onDate: StoredTournament[]): StoredTournament[] {
  const alike = onDate.filter(({ tournament }) => scoreAlike(tournament.rules, inFile.first.rules));
  // The same results under another name are the same tournament, and must not count twice.
  const twin = alike.find((stored) => {
    const comparisons = [...inFile.entrants.values()].map((each) => compareCards(each, stored));
    return sumBy(comparisons, ({ same, differing }) => same - differing.length) > 0;
  });
  if (twin) return [twin];

  const played = alike.filter(({ hasCards }) => hasCards);
  // A cup is not the club night that was scheduled for its date.
  const empty = alike
    .filter((stored) => !stored.hasCards && contradictions(inFile, stored).length === 0)
    .filter(({ tournament }) => !(inFile.isVisit || inFile.awayAt) || !tournament.countsForShield);
  if (inFile.first.tournament || played.length === 0) return empty;
  const agreeing = played.filter((stored) => contradictions(inFile, stored).length === 0);
  if (agreeing.length === 0) return inFile.trophy || empty.length > 0 ? empty : played;
  // Nor are a club night's results the cup's, just because the cup came in first.
  const areCups = agreeing.every(({ tournament }) => !tournament.countsForShield);
  const waiting = empty.filter(({ tournament }) => tournament.countsForShield);
  return areCups ? [...agreeing, ...waiting] : agreeing;
}

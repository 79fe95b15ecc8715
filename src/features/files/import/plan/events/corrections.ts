import { isEqual, omit, pick, sumBy } from 'es-toolkit';
import { scoreAlike } from '../../../../../domain/rules/score-alike';
import { CORRECTED_BY_HAND } from '../../../../scoring/cards/imported-cards';
import type { Tournament } from '../../../../tournaments/tournament.entity';
import type { Heading } from '../../layout/line';
import { isWholeEvent, type FileTournament } from '../file-tournaments';
import { nightInWords, type Contradiction } from '../night-details';
import type { Absence, PlannedEntry } from '../plan';
import type { HeldCard } from '../plan.queries';
import { compareCards, type StoredTournament } from '../stored-tournaments';
import { adjustmentsIn, termsOf } from './event-details';

// The hosts' file is the whole truth of their event, so a later one replaces what an earlier one brought.

export const ENTRY_TERMS = ['team', 'club', 'lastGame'] as const;

const MOST_NAMED = 10;

function isReplaceable({ importId }: HeldCard): boolean {
  return importId !== null && importId !== CORRECTED_BY_HAND;
}

function cardsOf({ entrants }: StoredTournament): HeldCard[] {
  return [...entrants.values()].flatMap(({ cards }) => cards);
}

/** Not where the club played all of it on pads of its own, and the file adds nothing. */
export function takesWholeEvent(inFile: FileTournament, stored: StoredTournament): boolean {
  if (!isWholeEvent(inFile)) return false;
  const isFresh = [...inFile.entrants.values()].some(
    (entrant) => compareCards(entrant, stored).fresh.length > 0,
  );
  return isFresh || cardsOf(stored).some(isReplaceable);
}

export function takesRules(inFile: FileTournament, stored: StoredTournament): boolean {
  const isFree = !stored.tournament.countsForShield && cardsOf(stored).every(isReplaceable);
  return isFree && isWholeEvent(inFile);
}

export function replaceableGames({ entrants }: StoredTournament): Map<string, number[]> {
  const gamesOf = (cards: HeldCard[]): number[] =>
    cards.filter(isReplaceable).map(({ game }) => game);
  return new Map([...entrants].map(([playerId, { cards }]) => [playerId, gamesOf(cards)]));
}

/** With only the cards that no file may replace: those of pads, and those corrected by hand. */
export function withoutReplaceable(stored: StoredTournament): StoredTournament {
  const entrants = [...stored.entrants].map(([playerId, entrant]) => {
    const cards = entrant.cards.filter((card) => !isReplaceable(card));
    return [playerId, { ...entrant, cards }] as const;
  });
  return { ...stored, entrants: new Map(entrants) };
}

/** What the file changes in a night that has results, in a few words each. */
export function changesIn(
  inFile: FileTournament,
  stored: StoredTournament,
  planned: { tournament: Tournament; entries: PlannedEntry[]; absences: Absence[] },
): string[] {
  const reached = new Map(planned.absences.map(({ playerId, game }) => [playerId, game]));
  const names = planned.entries.flatMap((entry) => {
    const entrant = inFile.entrants.get(entry.playerId)!;
    const before = stored.entrants.get(entry.playerId);
    const { fresh, differing } = compareCards(entrant, stored);
    const imported = before?.cards.filter(isReplaceable) ?? [];
    const isGone = ({ game, status }: HeldCard): boolean =>
      status === 'counted' && !entrant.cards.some((card) => card.game === game);
    const isSame =
      before &&
      fresh.length + differing.length === 0 &&
      !imported.some(isGone) &&
      imported.find(({ status }) => status !== 'counted')?.game === reached.get(entry.playerId) &&
      isEqual(pick(entry, ENTRY_TERMS), pick(before, ENTRY_TERMS));
    return isSame ? [] : entrant.player.name;
  });
  const dropped = sumBy([...stored.entrants], ([playerId, { cards }]) =>
    Number(!inFile.entrants.has(playerId) && cards.some(isReplaceable)),
  );
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return [
    names.length > 0 && `the results of ${names.slice(0, MOST_NAMED).join(', ')}${more}`,
    dropped > 0 && `${dropped} fewer in the standings`,
    ...changesInDetails(stored.tournament, planned.tournament),
  ].filter((change) => change !== false);
}

function changesInDetails(was: Tournament, is: Tournament): (string | false)[] {
  const differ = (...fields: (keyof Tournament)[]): boolean =>
    !isEqual(pick(was, fields), pick(is, fields));
  const listed = (items: { id: string }[]): Set<object> =>
    new Set(items.map((item) => omit(item, ['id'])));
  const differIn = (list: 'adjustments' | 'throwOffs'): boolean =>
    !isEqual(listed(was[list]), listed(is[list]));
  return [
    !scoreAlike(was.rules, is.rules) && 'the rules',
    differ('games', 'cuts', 'cutsBy') && 'the games or the cuts',
    differ('teamSize') && 'the team size',
    differ('away') && 'whether it is an away match',
    differIn('adjustments') && 'the penalties and bonuses',
    differIn('throwOffs') && 'the throw-offs',
  ];
}

/** What any other file says of a night with results, and the night lacks. */
export function lackedDetails(inFile: FileTournament, tournament: Tournament): Contradiction[] {
  const { cuts, away } = termsOf(inFile);
  const has = new Set(
    tournament.adjustments.map(({ playerId, amount }) => `${playerId} ${amount}`),
  );
  const lacked: [Heading, string, boolean][] = [
    ['Cuts', 'cuts', Boolean(cuts) && !isEqual(cuts, tournament.cuts)],
    ['Away At', 'away match', Boolean(away) && !tournament.away],
    [
      'Penalty or Bonus',
      'penalties and bonuses',
      adjustmentsIn(inFile).some(({ playerId, amount }) => !has.has(`${playerId} ${amount}`)),
    ],
  ];
  return lacked
    .filter(([, , isLacked]) => isLacked)
    .map(([column, what]) => {
      const detail = `The club's ${nightInWords(tournament)} lacks the file's ${what}.`;
      return { line: inFile.first.line, column, detail };
    });
}

import { setImmediate as letOthersIn } from 'node:timers/promises';
import { sumBy, uniq } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import { dayInWords } from '../../../clubs/day-in-words';
import type { Player } from '../../../players/player.entity';
import type { RowChoiceDto } from '../choices.dto';
import type { Line } from '../layout/line';
import type { Faults } from '../read/faults';
import { isWholeEvent, type FileEntrant, type FileTournament } from './file-tournaments';
import { selectDatesOfTotal } from './plan.queries';
import { compareCards, loadStoredTournaments, type StoredTournament } from './stored-tournaments';

// A running sheet brings its old rows again. If a name or a date has been corrected since, in the
// sheet or in the club, they would look new, and count twice.

/** A file with more new nights than this is no running sheet's next month. */
const MOST_NEW_NIGHTS = 30;
/** Fewer different scores could be another night's by chance. A running sheet makes that less likely. */
const LEAST_TELLING = { alone: 3, inRunningSheet: 2 };
/** Whose totals are looked up. One or two of them may be new to the night. */
const PROBED_ENTRANTS = 3;

type Matches = Map<FileTournament, StoredTournament | undefined>;

interface Doubled {
  line: Line;
  question: string;
}

/** Asks about such rows, but for those that are said to be results. */
export async function checkForDoubles(
  db: Db,
  clubId: string,
  matches: Matches,
  given: { players: Player[]; rows?: RowChoiceDto[] },
  faults: Faults,
): Promise<void> {
  const names = new Map(given.players.map(({ id, name }) => [id, name]));
  const doubled = [...matches].flatMap(([inFile, stored]) =>
    stored?.hasCards && !isWholeEvent(inFile) ? underOtherNames(inFile, stored, names) : [],
  );
  const matchedIds = new Set([...matches.values()].map((stored) => stored?.tournament.id));
  const isRunning = [...matches.values()].some((stored) => stored?.hasCards);
  const additions = [...matches]
    .map(([inFile, stored]) => addedTo(inFile, stored))
    .filter((added) => added.length > 0);
  for (const added of additions.length > MOST_NEW_NIGHTS ? [] : additions) {
    doubled.push(...(await onOtherDates(db, clubId, added, { matchedIds, isRunning })));
    await letOthersIn();
  }

  const isConfirmed = ({ sheet, number }: Line): boolean =>
    (given.rows ?? []).some(
      (row) => row.meaning === 'data' && row.row === number && (row.sheet ?? null) === sheet,
    );
  for (const { line, question } of doubled.filter((each) => !isConfirmed(each.line))) {
    faults.at(line, 'Player', { code: 'results-stored-otherwise', question });
  }
}

function inWords(cards: { games: number; score: number }[]): string {
  return `${sumBy(cards, ({ score }) => score)} in ${sumBy(cards, ({ games }) => games)}`;
}

function addedTo({ entrants }: FileTournament, stored?: StoredTournament): FileEntrant[] {
  return [...entrants.values()].filter(
    ({ player, cards }) => cards.length > 0 && !stored?.entrants.get(player.id)?.cards.length,
  );
}

/** New entrants with the very scores of stored ones whom the file lacks. */
function underOtherNames(
  inFile: FileTournament,
  stored: StoredTournament,
  names: Map<string, string>,
): Doubled[] {
  const { entrants } = inFile;
  const added = addedTo(inFile, stored);
  const missing = [...stored.entrants].filter(
    ([id, { cards }]) => cards.length > 0 && !entrants.has(id),
  );
  // A file that lacks most of the night only adds to it.
  if (added.length === 0 || missing.length > entrants.size) return [];
  const byTotal = new Map(missing.map(([id, { cards }]) => [inWords(cards), id]));

  return added.flatMap((entrant) => {
    const id = byTotal.get(inWords(entrant.cards));
    if (!id || !hasSameCards({ ...entrant, player: { ...entrant.player, id } }, stored)) return [];
    const { line, name, date } = entrant.rows[0]!;
    const question =
      `The club has these scores of ${dayInWords(date)} for ${names.get(id)}, and here they would go to ${entrant.player.name} too. ` +
      `If that is one player, choose who "${name}" is, or mend the other names on the roster, or use Wrong player in that night's Entries.`;
    return [{ line, question }];
  });
}

function hasSameCards(entrant: FileEntrant, stored: StoredTournament): boolean {
  return compareCards(entrant, stored).same === entrant.cards.length;
}

/** A night's new entrants, where they have most of the scores of a stored night that the file lacks. */
async function onOtherDates(
  db: Db,
  clubId: string,
  added: FileEntrant[],
  file: { matchedIds: Set<string | undefined>; isRunning: boolean },
): Promise<Doubled[]> {
  const least = file.isRunning ? LEAST_TELLING.inRunningSheet : LEAST_TELLING.alone;
  const areTelling = (some: FileEntrant[]): boolean =>
    uniq(some.flatMap(({ cards }) => cards.map(({ score }) => score))).length >= least;
  if (!areTelling(added)) return [];

  const dates = new Set<string>();
  for (const { player, cards } of added.slice(0, PROBED_ENTRANTS)) {
    const score = sumBy(cards, (card) => card.score);
    for (const { date } of await selectDatesOfTotal(db, { playerId: player.id, score }))
      dates.add(date);
  }
  if (dates.size === 0) return [];
  const onDate = await loadStoredTournaments(db, clubId, [...dates]);

  for (const stored of Object.values(onDate).flatMap((all = []) => all)) {
    const same = added.filter((entrant) => hasSameCards(entrant, stored));
    const isTwin = same.length * 2 > stored.entrants.size && areTelling(same);
    if (!isTwin || file.matchedIds.has(stored.tournament.id)) continue;
    const { line, date } = same[0]!.rows[0]!;
    const question =
      `The club has these scores of ${dayInWords(date)} already, on ${dayInWords(stored.tournament.date)}. ` +
      "If that is one night, correct the file's date or the night's, or undo the earlier import.";
    return [{ line, question }];
  }
  return [];
}

import { setImmediate as letOthersIn } from 'node:timers/promises';
import { sumBy, uniq } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import { dayInWords } from '../../../clubs/day-in-words';
import type { Player } from '../../../players/player.entity';
import type { RowChoiceDto } from '../choices.dto';
import type { Line } from '../layout/line';
import type { Faults } from '../read/faults';
import type { FileEntrant, FileTournament } from './file-tournaments';
import { selectDatesOfTotal } from './plan.queries';
import { compareCards, loadStoredTournaments, type StoredTournament } from './stored-tournaments';

// A running sheet brings its old rows again. If a name or a date has been corrected since, in the
// sheet or in the club, they would look new, and count twice.

/** A file with more new nights than this is no running sheet's next month. */
const MOST_NEW_NIGHTS = 30;
/** Fewer different scores could be another night's by chance. */
const LEAST_TELLING = 3;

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
    stored?.hasCards ? underOtherNames(inFile, stored, names) : [],
  );
  const fresh = [...matches].flatMap(([inFile, stored]) => (stored?.hasCards ? [] : inFile));
  const matchedIds = new Set([...matches.values()].map((stored) => stored?.tournament.id));
  for (const inFile of fresh.length > MOST_NEW_NIGHTS ? [] : fresh) {
    doubled.push(...(await onOtherDates(db, clubId, inFile, matchedIds)));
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

/** New entrants with the very scores of stored ones whom the file lacks. */
function underOtherNames(
  { entrants }: FileTournament,
  stored: StoredTournament,
  names: Map<string, string>,
): Doubled[] {
  const hasCards = (id: string): boolean => (stored.entrants.get(id)?.cards.length ?? 0) > 0;
  const added = [...entrants.values()].filter(({ player }) => !hasCards(player.id));
  const missing = [...stored.entrants].filter(([id]) => hasCards(id) && !entrants.has(id));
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

/** A new night with the very scores of a stored one that the file lacks. */
async function onOtherDates(
  db: Db,
  clubId: string,
  { entrants, first }: FileTournament,
  matchedIds: Set<string | undefined>,
): Promise<Doubled[]> {
  const all = [...entrants.values()];
  if (uniq(all.flatMap(({ cards }) => cards.map(({ score }) => score))).length < LEAST_TELLING)
    return [];
  const { player, cards } = all[0]!;
  const found = await selectDatesOfTotal(db, {
    playerId: player.id,
    score: sumBy(cards, ({ score }) => score),
  });
  if (found.length === 0) return [];

  const onDate = await loadStoredTournaments(db, clubId, uniq(found.map(({ date }) => date)));
  const twin = Object.values(onDate)
    .flatMap((stored = []) => stored)
    .find(
      (stored) =>
        !matchedIds.has(stored.tournament.id) &&
        all.every((entrant) => hasSameCards(entrant, stored)),
    );
  if (!twin) return [];
  const question =
    `The club has all the scores of ${dayInWords(first.date)} already, on ${dayInWords(twin.tournament.date)}. ` +
    "If that is one night, correct the date in the file or the night's.";
  return [{ line: first.line, question }];
}

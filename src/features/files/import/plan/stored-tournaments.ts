import { setImmediate as letOthersIn } from 'node:timers/promises';
import { chunk, groupBy, isEqual, sumBy } from 'es-toolkit';
import { Any } from 'typeorm';
import { addResults } from '../../../../domain/ranking/result';
import type { Db } from '../../../../platform/database/database';
import { nameKey } from '../../../players/name-keys';
import type { Entry } from '../../../tournaments/entries/entry.entity';
import { Tournament } from '../../../tournaments/tournament.entity';
import { tournamentLabels } from '../../tournament-labels';
import { overlap, type FileCard, type FileEntrant } from './file-tournaments';
import { selectEntrantsWithCards, type HeldCard } from './plan.queries';

const TOURNAMENTS_AT_A_TIME = 20;

export interface StoredEntrant extends Pick<Entry, 'team' | 'club' | 'guest' | 'lastGame'> {
  cards: HeldCard[];
}

export interface StoredTournament {
  tournament: Tournament;
  /** The keys of the names by which a file can call it. */
  names: string[];
  /** By player, for every entrant. */
  entrants: Map<string, StoredEntrant>;
  hasCards: boolean;
}

export type TournamentsByDate = Partial<Record<string, StoredTournament[]>>;

/** The club's tournaments on these dates, by date. No file goes into a cancelled one. */
export async function loadStoredTournaments(
  db: Db,
  clubId: string,
  dates: string[],
): Promise<TournamentsByDate> {
  const tournaments = await db.findBy(Tournament, { clubId, date: Any(dates), cancelled: false });
  const labels = tournamentLabels(tournaments);
  const storedTournaments = tournaments.map((tournament): StoredTournament => {
    const names = [labels.get(tournament.id)!, tournament.importedAs ?? []].flat().map(nameKey);
    return { tournament, names, entrants: new Map(), hasCards: false };
  });
  for (const some of chunk(storedTournaments, TOURNAMENTS_AT_A_TIME)) {
    await loadEntrants(db, some);
    await letOthersIn();
  }
  return groupBy(storedTournaments, ({ tournament }) => tournament.date);
}

async function loadEntrants(db: Db, tournaments: StoredTournament[]): Promise<void> {
  const byId = new Map(tournaments.map((stored) => [stored.tournament.id, stored]));
  const entries = await selectEntrantsWithCards(db, { tournamentIds: [...byId.keys()] });
  for (const { tournamentId, playerId, ...entrant } of entries) {
    const stored = byId.get(tournamentId)!;
    stored.entrants.set(playerId, entrant);
    stored.hasCards ||= entrant.cards.length > 0;
  }
}

export interface Comparison {
  fresh: FileCard[];
  same: number;
  differing: { card: FileCard; stored: string; given: string; isCountAlone: boolean }[];
}

/** Holds a player's cards in the file against those that are stored. */
export function compareCards(
  { player, cards }: FileEntrant,
  tournament?: StoredTournament,
): Comparison {
  const stored = tournament?.entrants.get(player.id)?.cards ?? [];
  if (stored.length === 0 || cards.length === 0) return { fresh: cards, same: 0, differing: [] };

  // A tournament's total can be held only against the whole tournament.
  const counted = stored.filter(({ status }) => status === 'counted');
  const pairs = [...stored, ...cards].some(({ games }) => games > 1)
    ? [{ ours: cards, theirs: counted.length > 0 ? counted : stored }]
    : cards.map((card) => ({
        ours: [card],
        theirs: stored.filter((other) => overlap(card, other)),
      }));

  const comparison: Comparison = { fresh: [], same: 0, differing: [] };
  for (const { ours, theirs } of pairs) {
    if (theirs.length === 0) comparison.fresh.push(...ours);
    else if (describe(ours) === describe(theirs)) comparison.same += ours.length;
    else
      comparison.differing.push({
        card: ours[0]!,
        stored: describe(theirs),
        given: describe(ours),
        isCountAlone:
          isEqual(addResults(ours), addResults(theirs)) &&
          theirs.every(({ status }) => status === 'counted'),
      });
  }
  return comparison;
}

function describe(cards: (FileCard | HeldCard)[]): string {
  const [first] = cards;
  if (first && 'status' in first && first.status !== 'counted')
    return `a card that is ${first.status}`;
  const { score, points } = addResults(cards);
  const games = sumBy(cards, (card) => card.games);
  return `${score}${points === null ? '' : ` with ${points} points`}${games > 1 ? ` over ${games} games` : ''}`;
}

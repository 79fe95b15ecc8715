import { difference, intersection, range, union } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { dayInWords } from '../../clubs/day-in-words';
import type { ClubAccess } from '../../identity/access/club-access';
import type { Player } from '../../players/player.entity';
import { releaseAbsent } from '../../scoring/writes/release-absent';
import { voidUnplayedPads } from '../../scoring/writes/unplayed-pads';
import { playsIn } from '../../tournaments/entries/entrants';
import { deleteSeats, saveEntry } from '../../tournaments/entries/entry-store';
import { Entry } from '../../tournaments/entries/entry.entity';
import { DrawnSeat } from '../../tournaments/seating/drawn-seat.entity';
import type { Tournament } from '../../tournaments/tournament.entity';
import { selectPlacedCards, type PlacedCard } from './merging.queries';

/** What one of the two records has on a tournament that both are entered in. */
interface Part {
  name: string;
  entry: Entry;
  cards: PlacedCard[];
  seatedGames: number[];
}

/**
 * Readies two entries of one tournament to become one: each game is left with one card and one seat at
 * most, and the staying entry takes the terms of both. Two who played the same game are refused.
 */
export async function combineEntries(
  db: Db,
  access: ClubAccess,
  tournament: Tournament,
  records: { leaving: Player; staying: Player },
): Promise<void> {
  await voidClashingLineUps(db, access, tournament, [records.leaving, records.staying]);
  await voidClashingLineUps(db, access, tournament, [records.staying, records.leaving]);
  const staying = await loadPart(db, tournament, records.staying);
  const leaving = await loadPart(db, tournament, records.leaving);
  refuseClash(tournament, leaving, staying);
  const entry = combinedEntry(leaving, staying);

  await dropAbsences(db, access, leaving, staying);
  await dropAbsences(db, access, staying, leaving);
  await dropSpareSeats(db, entry, [staying, leaving]);
  await saveEntry(db, entry);
}

/** Voids the pads with no turn that `one` is on, in the games that `other` is playing too. */
async function voidClashingLineUps(
  db: Db,
  access: ClubAccess,
  tournament: Tournament,
  [one, other]: [Player, Player],
): Promise<void> {
  const games = intersection(
    gamesPlayed(await loadPart(db, tournament, one)),
    gamesPlayed(await loadPart(db, tournament, other)),
  );
  const which = { tournamentId: tournament.id, games, playerIds: [one.id] };
  await voidUnplayedPads(db, access, which, 'Two records of one player were merged.');
}

async function loadPart(db: Db, tournament: Tournament, { id, name }: Player): Promise<Part> {
  const key = { tournamentId: tournament.id, playerId: id };
  const entry = await db.findOneByOrFail(Entry, key);
  const cards = await selectPlacedCards(db, key);
  const seats = await db.findBy(DrawnSeat, key);
  return { name, entry, cards, seatedGames: seats.map(({ game }) => game) };
}

function gamesOf(cards: PlacedCard[]): number[] {
  return cards.flatMap(({ game, games }) => range(game, game + games));
}

function gamesPlayed({ cards }: Part): number[] {
  return gamesOf(cards.filter(({ isAbsent }) => !isAbsent));
}

function refuseClash({ name, date }: Tournament, one: Part, other: Part): void {
  const both = `${one.name} and ${other.name}`;
  const tournament = `${name}, on ${dayInWords(date)}`;
  const [ones, others] = [gamesPlayed(one), gamesPlayed(other)];
  const game = ones.find((each) => others.includes(each));
  if (game !== undefined) {
    const advice = 'If they are one person, first mark one of them absent in that game.';
    const isOnPad = [one, other].some(({ cards }) =>
      cards.some((card) => card.game === game && card.table),
    );
    const detail = `${both} both have a card for game ${game} of ${tournament}. One person cannot have two. If an import brought a copy, undo it.`;
    throw Problem.conflict('played-together', isOnPad ? `${detail} ${advice}` : detail);
  }
  const teams = [one.entry.team, other.entry.team];
  if (ones.length > 0 && others.length > 0 && teams[0] && teams[1] && teams[0] !== teams[1]) {
    const detail = `${both} played for different teams, ${teams.join(' and ')}, in ${tournament}.`;
    throw Problem.conflict('two-teams', `${detail} First give both the same team, under Entries.`);
  }
}

/** Where the two differ, the staying record decides, unless only the other one played. */
function combinedEntry(leaving: Part, staying: Part): Entry {
  const onlyLeavingPlayed = gamesPlayed(staying).length === 0 && gamesPlayed(leaving).length > 0;
  const [first, second] = onlyLeavingPlayed
    ? [leaving.entry, staying.entry]
    : [staying.entry, leaving.entry];
  const hasEnd = first.lastGame !== null && second.lastGame !== null;
  return {
    ...staying.entry,
    // An entry that was made by hand must outlast the undoing of the import that made the other.
    importId: leaving.entry.importId && staying.entry.importId,
    // A misspelt member is apt to have been added at the door as a guest.
    guest: first.guest && second.guest,
    categoryIds: union(first.categoryIds, second.categoryIds),
    backdatingIds: union(first.backdatingIds, second.backdatingIds),
    team: first.team ?? second.team,
    club: first.club ?? second.club,
    keepsTable: first.keepsTable ?? second.keepsTable,
    fromGame: Math.min(first.fromGame, second.fromGame),
    lastGame: hasEnd ? Math.max(first.lastGame!, second.lastGame!) : null,
    apartFrom: difference(union(first.apartFrom, second.apartFrom), [
      first.playerId,
      second.playerId,
    ]),
  };
}

/** Takes `part` off the pads on which it is marked absent from a game that `other` has a card for. */
async function dropAbsences(db: Db, access: ClubAccess, part: Part, other: Part): Promise<void> {
  const { tournamentId, playerId } = part.entry;
  const covered = gamesOf(other.cards);
  const spare = part.cards.filter(({ isAbsent, game }) => isAbsent && covered.includes(game));
  for (const { game, table } of spare) {
    await releaseAbsent(db, access, { tournamentId, game, table: table! }, [playerId]);
  }
  part.cards = difference(part.cards, spare);
}

async function dropSpareSeats(db: Db, combined: Entry, parts: Part[]): Promise<void> {
  const keeperOf = (game: number): Part | undefined => {
    const seated = parts.filter(({ seatedGames }) => seatedGames.includes(game));
    // A withdrawn player's seat is hidden, and must not show up at a table that went on without them.
    const unseen = playsIn(combined, game) ? undefined : seated[0];
    return (
      parts.find(({ cards }) => gamesOf(cards).includes(game)) ??
      seated.find(({ entry }) => playsIn(entry, game)) ??
      unseen
    );
  };
  for (const part of parts) {
    const spare = part.seatedGames.filter((game) => keeperOf(game) !== part);
    await deleteSeats(db, part.entry, spare);
  }
}

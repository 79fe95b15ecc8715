import { randomUUID } from 'node:crypto';
import { groupBy, sortBy } from 'es-toolkit';
import { addResults } from '../../../../domain/ranking/result';
import { settles, type ThrowOff } from '../../../../domain/ranking/throw-offs';
import { nameKey } from '../../../players/name-keys';
import { MOST_ENTRIES, whyTooLarge } from '../../../tournaments/checks/limits';
import { Spellings } from '../../../tournaments/entries/sides';
import { newTournament } from '../../../tournaments/tournament-store';
import type { Tournament } from '../../../tournaments/tournament.entity';
import type { Faults } from '../read/faults';
import { isGuest, nameOf, type FileEntrant, type FileTournament } from './file-tournaments';
import { contradictions, hasRoutineName, nightInWords, PLAIN_NAME } from './night-details';
import type { PlannedEntry, PlannedTournament } from './plan';
import type { SeasonPlacing } from './seasons/season-placing';
import { compareCards, type StoredTournament } from './stored-tournaments';

/** Works out what each tournament of a file adds to the club. */
export class TournamentPlanner {
  alreadyStored = 0;
  readonly notes: string[] = [];

  constructor(
    private readonly clubId: string,
    private readonly seasons: SeasonPlacing,
    private readonly faults: Faults,
  ) {}

  /** Null where it adds nothing. */
  plan(inFile: FileTournament, stored?: StoredTournament): PlannedTournament | null {
    const { first } = inFile;
    const { entries, cards, guestIds } = this.newResults(inFile, stored);
    for (const { line, column, detail } of stored ? contradictions(inFile, stored) : []) {
      // A running sheet goes on importing after the secretary has edited one of its nights.
      if (cards.length === 0) this.notes.push(`${detail} It stays as the club has it.`);
      else this.faults.at(line, column, `${detail} Edit the night, or the file.`);
    }
    if (cards.length === 0) return null;
    const games = cards.reduce((most, card) => Math.max(most, card.game + card.games - 1), 0);
    const tournament = stored ? this.amended(stored, inFile, games) : this.made(inFile, games);
    const entrants = entries.length + (stored?.entrants.size ?? 0);
    const hasGrown = entries.length > 0 || tournament.games > (stored?.tournament.games ?? 0);
    const excess =
      entrants > MOST_ENTRIES
        ? `A tournament has ${MOST_ENTRIES} entrants at most.`
        : whyTooLarge(entrants, tournament.games);
    if (excess && hasGrown) this.faults.at(first.line, 'Player', excess);
    return {
      tournament,
      outcome: stored ? (stored.hasCards ? 'extended' : 'filled') : 'made',
      season: this.seasons.all.find(({ id }) => id === tournament.seasonId)?.name ?? null,
      before: stored?.tournament ?? null,
      entries,
      cards,
      guestIds,
    };
  }

  private newResults(
    inFile: FileTournament,
    stored?: StoredTournament,
  ): Pick<PlannedTournament, 'entries' | 'cards' | 'guestIds'> {
    const spellings = new Spellings([...(stored?.entrants.values() ?? [])]);
    const entries: PlannedEntry[] = [];
    const cards: PlannedTournament['cards'] = [];
    const guestIds = new Set<string>();
    for (const [playerId, entrant] of inFile.entrants) {
      const { player, rows } = entrant;
      const { fresh, same, differing } = compareCards(entrant, stored);
      this.alreadyStored += same;
      for (const { card, stored: was, given, isCountAlone } of differing) {
        const advice = isCountAlone
          ? 'If an earlier import had the wrong count of games, undo it first.'
          : "Correct the cell, or the night's result.";
        this.faults.at(
          card.line,
          card.column,
          `The club has ${was} for ${player.name} here, and the file ${given}. ${advice}`,
        );
      }
      cards.push(
        ...fresh.map(({ game, games, score, points }) => ({
          playerId,
          game,
          games,
          score,
          points,
        })),
      );
      const team = rows.find((row) => row.team)?.team ?? null;
      const entered = stored?.entrants.get(playerId);
      const guest = entered?.guest ?? isGuest(entrant) ?? player.guest;
      if (guest) guestIds.add(playerId);
      if (!entered) entries.push(spellings.respell({ playerId, guest, team }));
      else if (fresh.length > 0) this.checkEntry(entrant, team, entered, stored!.tournament);
    }
    return { entries, cards, guestIds };
  }

  /** An entry that the club has stays as it is. */
  private checkEntry(
    entrant: FileEntrant,
    team: string | null,
    entered: Omit<PlannedEntry, 'playerId'>,
    tournament: Tournament,
  ): void {
    const isEntered = (): string =>
      `${entrant.player.name} is entered in ${nightInWords(tournament)}`;
    if (isGuest(entrant) === !entered.guest) {
      const [ours, theirs] = entered.guest ? ['guest', 'member'] : ['member', 'guest'];
      const detail = `${isEntered()} as a ${ours}, and the file has a ${theirs}. Edit the entry, or the file.`;
      this.faults.at(entrant.rows[0]!.line, 'Player', detail);
    }
    if (team && nameKey(team) !== nameKey(entered.team ?? '')) {
      const ours = entered.team ?? 'no team';
      this.notes.push(`${isEntered()} for ${ours}, and stays so, though the file has ${team}.`);
    }
  }

  private made(inFile: FileTournament, games: number): Tournament {
    const { date, rules, line } = inFile.first;
    const trophy = inFile.trophy?.trophy ?? null;
    const tournament = newTournament({
      ...{ clubId: this.clubId, date, rules, games, trophy },
      name: nameOf(inFile) ?? PLAIN_NAME,
      countsForShield: inFile.shield?.shield ?? !trophy,
      throwOffs: throwOffsOf(inFile),
      closedAt: new Date(),
    });
    return this.seasons.place(tournament, inFile.season?.season ?? null, line);
  }

  /** A night answers to both names afterwards. It takes the file's unless it has one of its own. */
  private named(stored: StoredTournament, name: string | null): Tournament {
    const { tournament, names, hasCards } = stored;
    if (!name || names.includes(nameKey(name))) return tournament;
    const night = nightInWords(tournament);
    if (!hasCards && hasRoutineName(tournament)) {
      this.notes.push(`${night} takes the file's name, ${name}.`);
      return { ...tournament, name, importedAs: tournament.name };
    }
    this.notes.push(`The file's ${name} goes into ${night}, which keeps its name.`);
    return hasCards ? tournament : { ...tournament, importedAs: name };
  }

  private amended(stored: StoredTournament, inFile: FileTournament, games: number): Tournament {
    const { hasCards, entrants } = stored;
    const { first } = inFile;
    const tournament = this.named(stored, first.tournament);
    if (!hasCards) {
      const filled = {
        ...withThrowOffs(tournament, throwOffsOf(inFile)),
        games,
        closedAt: new Date(),
      };
      return this.seasons.place(filled, inFile.season?.season ?? null, first.line);
    }
    const wasCutShort = [...entrants.values()].some(({ cards }) =>
      cards.some(({ game }) => game > tournament.games),
    );
    if (games > tournament.games && wasCutShort) {
      this.faults.at(
        first.line,
        'Date',
        `${tournament.name} was cut to ${tournament.games} games, but the file has ${games}.`,
      );
    }
    return { ...tournament, games: Math.max(games, tournament.games) };
  }
}

/** They take the place of any that the same players had, such as an undone import's. */
function withThrowOffs(tournament: Tournament, throwOffs: ThrowOff[]): Tournament {
  const others = tournament.throwOffs.filter(
    (earlier) => !throwOffs.some(({ order }) => settles(order, earlier.order)),
  );
  return { ...tournament, throwOffs: [...throwOffs, ...others] };
}

/** One that does not name just those on a result never holds. */
function throwOffsOf({ entrants }: FileTournament): ThrowOff[] {
  const placed = [...entrants.values()].flatMap(({ player, rows, cards }) => {
    const place = rows.find((row) => row.throwOff)?.throwOff;
    return place ? [{ playerId: player.id, place, result: addResults(cards) }] : [];
  });
  return Object.values(groupBy(placed, ({ result }) => JSON.stringify(result))).map((level) => ({
    id: randomUUID(),
    kind: 'players',
    order: sortBy(level, ['place']).map(({ playerId }) => playerId),
    thrownFor: level[0]!.result,
  }));
}

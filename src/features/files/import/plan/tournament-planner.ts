import { partition } from 'es-toolkit';
import { settles, type ThrowOff } from '../../../../domain/ranking/throw-offs';
import { nameKey } from '../../../players/name-keys';
import { MOST_ENTRIES, whyTooLarge } from '../../../tournaments/checks/limits';
import { newTournament } from '../../../tournaments/tournament-store';
import type { Tournament } from '../../../tournaments/tournament.entity';
import type { Faults } from '../read/faults';
import {
  changesIn,
  lackedDetails,
  replaceableGames,
  takesRules,
  takesWholeEvent,
  withoutReplaceable,
} from './events/corrections';
import { absencesIn, adjustmentsIn, checkDetails, gamesOf, termsOf } from './events/event-details';
import { throwOffsIn } from './events/file-throw-offs';
import { isWholeEvent, nameOf, type FileTournament } from './file-tournaments';
import { checkEntry, entriesOf, newCardsOf } from './new-results';
import { contradictions, hasRoutineName, nightInWords, PLAIN_NAME } from './night-details';
import type { PlannedEntry, PlannedTournament } from './plan';
import type { SeasonPlacing } from './seasons/season-placing';
import type { StoredTournament } from './stored-tournaments';

const NO_DETAILS = {
  ...{ cuts: [], cutsBy: null, teamSize: null, away: null },
  ...{ adjustments: [], throwOffs: [] },
} satisfies Partial<Tournament>;

/** Works out what each tournament of a file adds to the club. */
export class TournamentPlanner {
  alreadyStored = 0;
  readonly notes: string[] = [];

  constructor(
    private readonly clubId: string,
    private readonly seasons: SeasonPlacing,
    private readonly faults: Faults,
    /** For new nights of which the file does not say. */
    private readonly countsForShield?: boolean,
  ) {}

  /** Null where it changes nothing. */
  plan(inFile: FileTournament, stored?: StoredTournament): PlannedTournament | null {
    const isWhole = stored !== undefined && takesWholeEvent(inFile, stored);
    const held = isWhole ? withoutReplaceable(stored) : stored;
    const { cards, same } = newCardsOf(inFile, held, this.faults);
    this.alreadyStored += same;
    if (cards.length === 0 && !isWhole) return this.noteDifferences(inFile, stored);

    const all = entriesOf(inFile, stored, isWhole);
    const [entered, entries] = partition(all, ({ playerId }) => !!stored?.entrants.has(playerId));
    const isNew = isWhole || !stored?.hasCards;
    const base = stored ? this.amended(inFile, stored, isWhole) : this.made(inFile);
    const tournament = isNew ? withDetails(base, inFile, all) : base;
    const absences = absencesIn(inFile, tournament).filter(({ playerId, game }) =>
      (held?.entrants.get(playerId)?.cards ?? []).every((card) => card.game !== game),
    );
    if (isWhole && stored.hasCards) {
      const changes = changesIn(inFile, stored, { tournament, entries: all, absences });
      this.alreadyStored += changes.length > 0 ? 0 : cards.length;
      if (changes.length === 0) return this.noteDifferences(inFile, stored);
      this.notes.push(`The file corrects ${nightInWords(tournament)}: ${changes.join('; ')}.`);
    }
    if (stored) this.checkAgainst(inFile, stored, isNew);
    const gaining = new Set(isWhole ? [] : cards.map(({ playerId }) => playerId));
    for (const entry of entered.filter(({ playerId }) => gaining.has(playerId))) {
      const entrant = inFile.entrants.get(entry.playerId)!;
      this.notes.push(...checkEntry(entrant, entry, stored!, this.faults));
    }
    checkDetails(inFile, tournament, this.faults);
    this.checkSize(inFile, stored, entries.length, tournament.games);
    const withResults = isWhole ? 'corrected' : 'extended';
    return {
      ...{ tournament, entries, cards, absences },
      outcome: stored ? (stored.hasCards ? withResults : 'filled') : 'made',
      season: this.seasons.all.find(({ id }) => id === tournament.seasonId)?.name ?? null,
      before: stored?.tournament ?? null,
      changedEntries: isWhole ? entered : [],
      replaced: isWhole ? replaceableGames(stored) : new Map<string, number[]>(),
      guestIds: new Set(all.flatMap(({ playerId, guest }) => (guest ? playerId : []))),
    };
  }

  /** A running sheet goes on importing after the secretary has edited one of its nights. */
  private noteDifferences(inFile: FileTournament, stored?: StoredTournament): null {
    if (!stored) return null;
    const found = [...contradictions(inFile, stored), ...lackedDetails(inFile, stored.tournament)];
    this.notes.push(...found.map(({ detail }) => `${detail} It stays as the club has it.`));
    return null;
  }

  private checkAgainst(inFile: FileTournament, stored: StoredTournament, isNew: boolean): void {
    const lacked = isNew ? [] : lackedDetails(inFile, stored.tournament);
    for (const { line, column, detail } of [...contradictions(inFile, stored), ...lacked]) {
      this.faults.at(line, column, `${detail} Edit the night, or the file.`);
    }
  }

  private checkSize(
    { first }: FileTournament,
    stored: StoredTournament | undefined,
    newEntries: number,
    games: number,
  ): void {
    const entrants = newEntries + (stored?.entrants.size ?? 0);
    const hasGrown = newEntries > 0 || games > (stored?.tournament.games ?? 0);
    const excess =
      entrants > MOST_ENTRIES
        ? `A tournament has ${MOST_ENTRIES} entrants at most.`
        : whyTooLarge(entrants, games);
    if (excess && hasGrown) this.faults.at(first.line, 'Player', excess);
  }

  private made(inFile: FileTournament): Tournament {
    const { date, rules, line } = inFile.first;
    const trophy = inFile.trophy?.trophy ?? null;
    const isOrdinary = !trophy && !inFile.isVisit && !inFile.awayAt;
    const tournament = newTournament({
      ...{ clubId: this.clubId, date, rules, trophy, games: 1 },
      name: nameOf(inFile) ?? PLAIN_NAME,
      countsForShield: inFile.shield?.shield ?? this.countsForShield ?? isOrdinary,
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

  private amended(inFile: FileTournament, stored: StoredTournament, isWhole: boolean): Tournament {
    const { hasCards, entrants } = stored;
    const { first } = inFile;
    const tournament = {
      ...this.named(stored, first.tournament),
      ...(isWhole && NO_DETAILS),
      ...(takesRules(inFile, stored) && { rules: first.rules }),
    };
    if (!hasCards) {
      const filled = { ...tournament, closedAt: new Date() };
      return this.seasons.place(filled, inFile.season?.season ?? null, first.line);
    }
    if (isWhole) return tournament;
    const games = gamesOf({ ...inFile, gamesPlanned: undefined }, []);
    const wasCutShort = [...entrants.values()].some(({ cards }) =>
      cards.some(({ game }) => game > tournament.games),
    );
    if (games > tournament.games && wasCutShort) {
      const detail = `${tournament.name} was cut to ${tournament.games} games, but the file has ${games}.`;
      this.faults.at(first.line, 'Date', detail);
    }
    return { ...tournament, games: Math.max(games, tournament.games) };
  }
}

/** With the file's games, cuts, penalties and throw-offs. */
function withDetails(base: Tournament, inFile: FileTournament, all: PlannedEntry[]): Tournament {
  const withTerms = { ...base, ...termsOf(inFile) };
  const tournament = {
    ...withTerms,
    isVisit: isWholeEvent(inFile),
    games: gamesOf(inFile, withTerms.cuts),
    adjustments: [...base.adjustments, ...adjustmentsIn(inFile)],
  };
  const throwOffs = throwOffsIn(inFile, tournament, all, absencesIn(inFile, tournament));
  const isReplaced = ({ order }: ThrowOff): boolean =>
    throwOffs.some((later) => settles(later.order, order));
  return {
    ...tournament,
    throwOffs: [...throwOffs, ...base.throwOffs.filter((earlier) => !isReplaced(earlier))],
  };
}

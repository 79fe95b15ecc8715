import { randomUUID } from 'node:crypto';
import { groupBy, sortBy } from 'es-toolkit';
import { addResults } from '../../../../domain/ranking/result';
import { settles } from '../../../../domain/ranking/throw-offs';
import type { ThrowOff } from '../../../../domain/ranking/ties';
import type { RuleSet } from '../../../../domain/rules/rule-set';
import { scoreAlike } from '../../../../domain/rules/score-alike';
import { dayInWords } from '../../../clubs/day-in-words';
import { nameKey } from '../../../players/name-keys';
import type { Season } from '../../../seasons/season.entity';
import { MOST_ENTRIES, whyTooLarge } from '../../../tournaments/checks/limits';
import { Spellings } from '../../../tournaments/entries/sides';
import { newTournament } from '../../../tournaments/tournament-store';
import type { Tournament } from '../../../tournaments/tournament.entity';
import type { Faults } from '../read/faults';
import type { ResultRow } from '../read/result-rows';
import type { FileTournament } from './file-tournaments';
import type { PlannedEntry, PlannedTournament } from './plan';
import { compareCards, type StoredTournament } from './stored-tournaments';

export interface Seasons {
  all: Season[];
  /** The one that the request names. */
  chosen: Season | null;
  /** By season: the rules of the tournaments that its Shield adds up. */
  shieldRules: Map<string, RuleSet>;
}

/** Works out what each tournament of a file adds to the club. */
export class TournamentPlanner {
  alreadyStored = 0;

  constructor(
    private readonly clubId: string,
    private readonly seasons: Seasons,
    private readonly faults: Faults,
  ) {}

  /** Null where it adds nothing. */
  plan(inFile: FileTournament, stored?: StoredTournament): PlannedTournament | null {
    const { first } = inFile;
    const { entries, cards } = this.newResults(inFile, stored);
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
    };
  }

  private newResults(
    inFile: FileTournament,
    stored?: StoredTournament,
  ): Pick<PlannedTournament, 'entries' | 'cards'> {
    const spellings = new Spellings([...(stored?.entrants.values() ?? [])]);
    const entries: PlannedEntry[] = [];
    const cards: PlannedTournament['cards'] = [];
    for (const [playerId, entrant] of inFile.entrants) {
      const { player, rows } = entrant;
      const { fresh, same, differing } = compareCards(entrant, stored);
      this.alreadyStored += same;
      for (const { card, stored: was, given } of differing) {
        this.faults.at(
          card.line,
          card.column,
          `The club has ${was} for ${player.name} here, and the file ${given}.`,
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
      if (stored?.entrants.has(playerId)) continue;
      const team = rows.find((row) => row.team)?.team ?? null;
      const guest = rows.find((row) => row.guest !== undefined)?.guest ?? player.guest;
      entries.push(spellings.respell({ playerId, guest, team }));
    }
    return { entries, cards };
  }

  private made(inFile: FileTournament, games: number): Tournament {
    const { first } = inFile;
    const { date, rules, trophy } = first;
    const tournament = newTournament({
      ...{ clubId: this.clubId, date, rules, games, trophy },
      name: first.tournament ?? 'Club night',
      countsForShield: first.shield ?? !trophy,
      throwOffs: throwOffsOf(inFile),
      closedAt: new Date(),
    });
    return this.inSeason(tournament, first);
  }

  private amended(
    { tournament, hasCards, entrants }: StoredTournament,
    inFile: FileTournament,
    games: number,
  ): Tournament {
    const { first } = inFile;
    if (!hasCards) {
      const filled = {
        ...withThrowOffs(tournament, throwOffsOf(inFile)),
        games,
        importedAs: first.tournament,
        closedAt: new Date(),
      };
      return filled.seasonId ? filled : this.inSeason(filled, first);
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

  private inSeason(tournament: Tournament, first: ResultRow): Tournament {
    const season = this.seasonOf(first);
    if (!season) return tournament;
    if (tournament.countsForShield && season.shield.method !== 'placings') {
      const rules = this.seasons.shieldRules.get(season.id) ?? tournament.rules;
      this.seasons.shieldRules.set(season.id, rules);
      if (!scoreAlike(rules, tournament.rules)) {
        const detail = `The Shield of ${season.name} adds up games under ${rules.name}, not ${tournament.rules.name}.`;
        this.faults.at(first.line, 'Rule Set', detail);
      }
    }
    return { ...tournament, seasonId: season.id };
  }

  private seasonOf({ date, season: name, line }: ResultRow): Season | null {
    const { all, chosen } = this.seasons;
    const holds = ({ startsOn, endsOn }: Season): boolean => date >= startsOn && date <= endsOn;
    if (chosen)
      return holds(chosen)
        ? chosen
        : this.faults.at(line, 'Date', `${dayInWords(date)} lies outside ${chosen.name}.`);

    const holding = all.filter(holds);
    if (holding.length <= 1) return holding[0] ?? null;
    const named = holding.filter((season) => nameKey(season.name) === nameKey(name ?? ''));
    if (named.length === 1) return named[0]!;
    return this.faults.at(line, 'Date', {
      code: 'season-not-given',
      seasons: holding.length,
      day: dayInWords(date),
    });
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

import { setImmediate as letOthersIn } from 'node:timers/promises';
import { sumBy, uniq } from 'es-toolkit';
import { STANDARD_RULE_SETS } from '../../../../domain/rules/standard-rule-sets';
import type { Db } from '../../../../platform/database/database';
import { CAPACITY } from '../../../clubs/capacity';
import { RuleVariation } from '../../../seasons/rule-sets/rule-variation.entity';
import { chosenRuleSet } from '../../../seasons/rule-sets/variation-store';
import type { Season } from '../../../seasons/season.entity';
import type { ChoicesDto } from '../choices.dto';
import type { ResultsQueryDto } from '../imports.dto';
import { MOST_CARDS_INTO_STORED, refuseIfOver } from '../limits';
import type { Faults } from '../read/faults';
import type { Line } from '../layout/line';
import { readResultRows, type ResultRow } from '../read/result-rows';
import { aboutCancelled } from './cancelled-tournaments';
import { checkForDoubles } from './doubled-results';
import { gatherTournaments, type FileTournament } from './file-tournaments';
import { matchTournaments } from './match-tournaments';
import { aboutMarkedGuests, readUnmarkedAsMembers } from './names/guest-marks';
import { aboutOtherNames } from './names/list-names';
import { matchNames } from './names/match-names';
import type { Plan, PlannedTournament } from './plan';
import { neededSeasons } from './seasons/needed-seasons';
import { holds } from './seasons/periods';
import type { LabelledNight } from './seasons/season-labels';
import { SeasonPlacing } from './seasons/season-placing';
import { loadStoredTournaments, type StoredTournament } from './stored-tournaments';
import { TournamentPlanner } from './tournament-planner';

export async function planResults(
  db: Db,
  clubId: string,
  lines: Line[],
  query: ResultsQueryDto,
  choices: ChoicesDto,
  faults: Faults,
): Promise<Plan> {
  const { ruleSet } = query;
  const rules = ruleSet ? await chosenRuleSet(db, clubId, ruleSet) : null;
  const variations = await db.findBy(RuleVariation, { clubId });
  const ruleSets = [...Object.values(STANDARD_RULE_SETS), ...variations.map((each) => each.rules)];
  const read = await readResultRows(lines, { rules, ruleSets }, faults);

  const rows = read.filter(({ cards }) => cards.length > 0);
  const plan = await planRows(db, clubId, rows, query, choices, faults);
  return { ...plan, idleRows: lines.length - rows.length };
}

async function planRows(
  db: Db,
  clubId: string,
  rows: ResultRow[],
  query: ResultsQueryDto,
  choices: ChoicesDto,
  faults: Faults,
): Promise<Omit<Plan, 'idleRows'>> {
  const seasons = await SeasonPlacing.load(db, clubId, query.seasonId, faults);
  const settled = { choices: choices.names, byDefault: query.doubtfulNames };
  const { playerOf, ...aboutPlayers } = await matchNames(db, clubId, rows, settled, faults);
  await readUnmarkedAsMembers(rows, playerOf);
  const tournaments = await gatherTournaments(rows, playerOf, faults);
  refuseIfOver(tournaments.length, CAPACITY.tournaments, 'tournaments');
  const dates = uniq(tournaments.map(({ first }) => first.date));
  const onDate = await loadStoredTournaments(db, clubId, dates);
  const matches = await matchTournaments(tournaments, onDate, faults);

  await checkForDoubles(
    db,
    clubId,
    matches,
    { players: aboutPlayers.knownPlayers, rows: choices.rows },
    faults,
  );

  const nights = nightsToPlace(tournaments, matches);
  seasons.offer(choices.seasons ?? []);
  if (query.makeSeasons) seasons.offerNeeded(neededSeasons(nights, seasons.all));

  const planner = new TournamentPlanner(clubId, seasons, faults);
  const planned: PlannedTournament[] = [];
  for (const [inFile, stored] of matches) {
    planned.push(...[planner.plan(inFile, stored) ?? []].flat());
    await letOthersIn();
  }
  const intoStored = sumBy(planned, ({ before, cards }) => (before ? cards.length : 0));
  refuseIfOver(intoStored, MOST_CARDS_INTO_STORED, "new cards for nights in the club's calendar");
  const joined = new Set(planned.map(({ tournament }) => tournament.seasonId));
  const newSeasons = seasons.offered.filter(({ id }) => joined.has(id));
  const scoring = new Set(planned.flatMap(({ cards }) => uniq(cards.map((card) => card.playerId))));
  const anonymised = aboutPlayers.knownPlayers.filter(
    (each) => each.anonymised && scoring.has(each.id),
  );
  const namesUsed = aboutPlayers.namesUsed.filter(
    ({ player, isAdded }) => isAdded || scoring.has(player.id),
  );
  return {
    ...aboutPlayers,
    namesUsed,
    neededSeasons: neededSeasons(nights, seasons.existing),
    knownSeasons: seasons.existing,
    newSeasons,
    tournaments: planned,
    consulted: Object.values(onDate).flatMap((stored = []) =>
      stored.map(({ tournament }) => tournament.id),
    ),
    alreadyStored: planner.alreadyStored,
    notes: [
      ...anonymised.map(({ name }) => `New results go to ${name}, a player who was anonymised.`),
      ...aboutOtherNames(namesUsed),
      ...aboutMarkedGuests(rows, playerOf, scoring),
      ...leftOutOf(newSeasons, [...matches.values()]),
      ...(await aboutCancelled(db, clubId, planned)),
      ...planner.notes,
    ],
  };
}

/** A night that has results already stays in the season that it has, or in none. */
function nightsToPlace(
  tournaments: FileTournament[],
  matches: Map<FileTournament, StoredTournament | undefined>,
): LabelledNight[] {
  return tournaments
    .filter((inFile) => !matches.get(inFile)?.hasCards)
    .map(({ first, season }) => ({
      date: first.date,
      season: season?.season ?? null,
      sheet: first.line.sheet,
    }));
}

function leftOutOf(newSeasons: Season[], matched: (StoredTournament | undefined)[]): string[] {
  const dates = matched.flatMap((stored) =>
    stored?.hasCards && !stored.tournament.seasonId ? stored.tournament.date : [],
  );
  return newSeasons
    .filter((season) => dates.some((date) => holds(season, date)))
    .map(
      ({ name }) =>
        `${name} lacks the nights that the club has already. Take them in under Seasons.`,
    );
}

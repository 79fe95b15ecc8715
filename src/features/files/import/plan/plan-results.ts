import { setImmediate as letOthersIn } from 'node:timers/promises';
import { sumBy, uniq } from 'es-toolkit';
import { withDefaults } from '../../../../domain/rules/rule-set';
import { scoreAlike } from '../../../../domain/rules/score-alike';
import { STANDARD_RULE_SETS } from '../../../../domain/rules/standard-rule-sets';
import type { Db } from '../../../../platform/database/database';
import { Problem } from '../../../../platform/http/problem';
import { CAPACITY } from '../../../clubs/capacity';
import { dayInWords } from '../../../clubs/day-in-words';
import { nameKey } from '../../../players/name-keys';
import { RuleVariation } from '../../../seasons/rule-sets/rule-variation.entity';
import { chosenRuleSet } from '../../../seasons/rule-sets/variation-store';
import { Season } from '../../../seasons/season.entity';
import { selectShieldRules } from '../../../tournaments/tournaments.queries';
import type { ChoicesDto } from '../choices.dto';
import type { ResultsQueryDto } from '../imports.dto';
import { MOST_CARDS_INTO_STORED, refuseIfOver } from '../limits';
import { FileProblem, type Faults } from '../read/faults';
import type { Line } from '../read/headings';
import { readResultRows } from '../read/result-rows';
import { gatherTournaments, type FileTournament } from './file-tournaments';
import type { Plan, PlannedTournament } from './plan';
import { RosterIndex } from './roster-index';
import { similarNames } from './similar-names';
import { findStored, loadStoredTournaments, type StoredTournament } from './stored-tournaments';
import { TournamentPlanner, type Seasons } from './tournament-planner';

export async function planResults(
  db: Db,
  clubId: string,
  lines: Line[],
  query: ResultsQueryDto,
  _choices: ChoicesDto,
  faults: Faults,
): Promise<Plan> {
  const { ruleSet, dateOrder } = query;
  if (!ruleSet && lines.some(({ header }) => !header.has('Rule Set'))) {
    throw FileProblem.of({ code: 'rules-not-given' });
  }
  const rules = ruleSet ? await chosenRuleSet(db, clubId, ruleSet) : null;
  const variations = await db.findBy(RuleVariation, { clubId });
  const ruleSets = [...Object.values(STANDARD_RULE_SETS), ...variations.map((each) => each.rules)];
  const seasons = await loadSeasons(db, clubId, query.seasonId);
  const roster = await RosterIndex.load(db, clubId);

  const rows = await readResultRows(lines, { rules, ruleSets, dateOrder }, faults);
  const tournaments = await gatherTournaments(rows, roster, faults);
  refuseIfOver(tournaments.length, CAPACITY.tournaments, 'tournaments');
  const onDate = await loadStoredTournaments(
    db,
    clubId,
    uniq(tournaments.map(({ first }) => first.date)),
  );
  const matches = await matchTournaments(tournaments, onDate, faults);

  const planner = new TournamentPlanner(clubId, seasons, faults);
  const planned: PlannedTournament[] = [];
  for (const [inFile, stored] of matches) {
    planned.push(...[planner.plan(inFile, stored) ?? []].flat());
    await letOthersIn();
  }
  const intoStored = sumBy(planned, ({ before, cards }) => (before ? cards.length : 0));
  refuseIfOver(intoStored, MOST_CARDS_INTO_STORED, "new cards for nights in the club's calendar");
  return {
    names: [],
    neededSeasons: [],
    similarNames: await similarNames(roster.added, roster.known),
    knownPlayers: roster.known,
    newPlayers: roster.added,
    updatedPlayers: [],
    tournaments: planned,
    consulted: Object.values(onDate).flatMap((stored = []) =>
      stored.map(({ tournament }) => tournament.id),
    ),
    alreadyStored: planner.alreadyStored,
    idleRows: lines.length - rows.filter(({ cards }) => cards.length > 0).length,
  };
}

/** Pairs each tournament of the file with its stored tournament, if any. Names are matched first. */
async function matchTournaments(
  tournaments: FileTournament[],
  onDate: Partial<Record<string, StoredTournament[]>>,
  faults: Faults,
): Promise<Map<FileTournament, StoredTournament | undefined>> {
  const matches = new Map<FileTournament, StoredTournament | undefined>();
  const taken = new Set<StoredTournament | undefined>();
  const free = ({ first }: FileTournament): StoredTournament[] =>
    (onDate[first.date] ?? []).filter((stored) => !taken.has(stored));
  const pair = (inFile: FileTournament, stored?: StoredTournament): void => {
    matches.set(inFile, stored);
    taken.add(stored);
  };

  for (const inFile of tournaments) {
    const { tournament: name, rules, line } = inFile.first;
    const named = free(inFile).find(({ names }) => name && names.includes(nameKey(name)));
    if (!named) continue;
    pair(inFile, named);
    if (named.tournament.rules.id === rules.id || scoreAlike(named.tournament.rules, rules))
      continue;
    faults.at(
      line,
      'Tournament',
      `${name} is played under ${named.tournament.rules.name}, not ${rules.name}.`,
    );
  }
  for (const inFile of tournaments.filter((each) => !matches.has(each))) {
    const stored = findStored(inFile, free(inFile));
    const { date, line } = inFile.first;
    if (stored === null)
      faults.at(
        line,
        'Tournament',
        `The club has several tournaments on ${dayInWords(date)}. Name the one in a Tournament column.`,
      );
    else pair(inFile, stored);
    await letOthersIn();
  }
  return matches;
}

async function loadSeasons(db: Db, clubId: string, seasonId?: string): Promise<Seasons> {
  const all = await db.findBy(Season, { clubId });
  const chosen = all.find(({ id }) => id === seasonId) ?? null;
  if (seasonId && !chosen) throw Problem.invalidField('seasonId', 'The club has no such season.');
  const counted = await selectShieldRules(db, { seasonIds: all.map(({ id }) => id) });
  const shieldRules = new Map(
    counted.map((season) => [season.seasonId, withDefaults(season.ruleSets[0]!)]),
  );
  return { all, chosen, shieldRules };
}

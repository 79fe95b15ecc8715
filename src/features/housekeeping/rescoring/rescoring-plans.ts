import { Injectable } from '@nestjs/common';
import { isEqual, uniq } from 'es-toolkit';
import { Any } from 'typeorm';
import { checkRuleSet } from '../../../domain/rules/checks/check-rule-set';
import { wordFaults } from '../../../domain/rules/checks/fault-words';
import { within } from '../../../domain/rules/checks/verdict';
import type { RuleSet } from '../../../domain/rules/rule-set';
import { standardRuleSet } from '../../../domain/rules/standard-rule-sets';
import type { Db } from '../../../platform/database/database';
import { Problem, refuseIfAny } from '../../../platform/http/problem';
import { inSlices } from '../../../platform/threads/in-slices';
import { applyEdit } from '../../clubs/writes/edits';
import { ResultsReader } from '../../results/standings/results-reader';
import {
  loadPadsToRescore,
  planRescoring,
  type RescoringPlan,
} from '../../scoring/rescoring/plan-rescoring';
import { selectRevisionSums } from '../../scoring/rescoring/rescoring.queries';
import { chosenRuleSet } from '../../seasons/rule-sets/variation-store';
import { countCards } from '../../tournaments/play/counted-cards';
import { Tournament } from '../../tournaments/tournament.entity';
import type { RescoringDto } from './rescoring.dto';

/** They are written in one transaction, which holds up every club on the embedded database. */
const MOST_CARDS = 5_000;

/** Works a rescoring out before the club's lock is taken, so that only its writing needs that. */
@Injectable()
export class RescoringPlans {
  constructor(private readonly reader: ResultsReader) {}

  async make(clubId: string, request: RescoringDto): Promise<RescoringPlan[]> {
    const { rules, tournaments } = await this.reader.snapshot(clubId, (db) =>
      loadChosen(db, clubId, request),
    );
    const plans: RescoringPlan[] = [];
    for (const tournament of tournaments) {
      const pads = await this.reader.snapshot(clubId, (db) => loadPadsToRescore(db, tournament.id));
      plans.push(await inSlices(planRescoring(tournament, pads, rules)));
    }
    return plans;
  }

  /** Plans again any tournament that has changed since. `db` holds the club's lock. */
  async bringUpToDate(
    db: Db,
    clubId: string,
    request: RescoringDto,
    earlier: RescoringPlan[],
  ): Promise<RescoringPlan[]> {
    const { rules, tournaments } = await loadChosen(db, clubId, request);
    const sums = await selectRevisionSums(db, { tournamentIds: tournaments.map(({ id }) => id) });
    const revisionsOf = new Map(sums.map(({ id, revisions }) => [id, revisions]));
    const plans: RescoringPlan[] = [];
    for (const tournament of tournaments) {
      const { id } = tournament;
      const now = { tournament, rules, revisions: revisionsOf.get(id) };
      const kept = earlier.find(
        (plan) => plan.tournament.id === id && isEqual(plan, { ...plan, ...now }),
      );
      plans.push(
        kept ?? (await inSlices(planRescoring(tournament, await loadPadsToRescore(db, id), rules))),
      );
    }
    return plans;
  }
}

/** The rules as corrected, and those of the tournaments that have others, by date. */
async function loadChosen(
  db: Db,
  clubId: string,
  request: RescoringDto,
): Promise<{ rules: RuleSet; tournaments: Tournament[] }> {
  const rules = await correctedRules(db, clubId, request);
  const ids = uniq(request.tournamentIds);
  const chosen = await db.find(Tournament, {
    where: { clubId, id: Any(ids) },
    order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  if (chosen.length < ids.length) {
    throw Problem.invalidField(
      'tournamentIds',
      "One of these nights is not the club's, or has been deleted.",
    );
  }
  const tournaments = chosen.filter((each) => !isEqual(each.rules, rules));
  const cards = await countCards(
    db,
    tournaments.map(({ id }) => id),
  );
  if (cards > MOST_CARDS) {
    const advice =
      'Take a season at a time. For a larger season, set its Shield to placings, rescore it in parts, and set it back.';
    throw Problem.invalidField(
      'tournamentIds',
      `These nights have ${cards} cards, and ${MOST_CARDS} can be rescored at once. ${advice}`,
    );
  }
  return { rules, tournaments };
}

async function correctedRules(
  db: Db,
  clubId: string,
  { ruleSet, corrections }: RescoringDto,
): Promise<RuleSet> {
  const rules = await chosenRuleSet(db, clubId, ruleSet);
  if (!corrections) return rules;
  if (standardRuleSet(ruleSet)) {
    throw Problem.invalidField(
      'corrections',
      'Standard rules cannot be edited. Save a variation of them.',
    );
  }
  // A clone is of plain objects, as stored rules are.
  applyEdit(rules, structuredClone(corrections));
  refuseIfAny(wordFaults(rules, within(['corrections'], checkRuleSet(rules))));
  return rules;
}

import { Injectable } from '@nestjs/common';
import { compact, omit, sumBy, uniq } from 'es-toolkit';
import { scoreAlike } from '../../../domain/rules/score-alike';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { authorOf } from '../../clubs/log/person';
import { inTournament, type Change } from '../../clubs/writes/change';
import { ClubWrites, record } from '../../clubs/writes/club-writes';
import { applyEdit } from '../../clubs/writes/edits';
import type { ClubAccess } from '../../identity/access/club-access';
import { findImportedCards } from '../../scoring/cards/imported-cards';
import type { RescoringPlan } from '../../scoring/rescoring/plan-rescoring';
import { storeRescoredPads } from '../../scoring/rescoring/store-rescoring';
import { voidUnplayedPads } from '../../scoring/writes/unplayed-pads';
import { keepChoosable } from '../../seasons/rule-sets/earlier-rules';
import { RuleSetsService } from '../../seasons/rule-sets/rule-sets.service';
import { keepOneRuleSet } from '../../tournaments/checks/one-rule-set';
import { replaceRules } from '../../tournaments/tournament-store';
import { RescoringPlans } from './rescoring-plans';
import type { RescoredDto, RescoringDto } from './rescoring.dto';

@Injectable()
export class RescoringService {
  constructor(
    private readonly writes: ClubWrites,
    private readonly plans: RescoringPlans,
    private readonly ruleSets: RuleSetsService,
  ) {}

  async rescore(access: ClubAccess, request: RescoringDto): Promise<RescoredDto> {
    const clubId = access.club.id;
    const early = await this.plans.make(clubId, request);
    return this.writes.run(access, async (db) => {
      const plans = await this.plans.bringUpToDate(db, clubId, request, early);
      if (!request.keepTotals) await refuseIfUnscored(db, plans);
      const changes = await this.store(db, access, request, plans);
      const earlier = plans.map(({ tournament }) => tournament.rules);
      const { choices, saved } = await keepChoosable(db, clubId, earlier);
      changes.push(...saved.map(({ name }): Change => ({ action: 'rule-set.created', name })));
      for (const change of changes) await record(db, clubId, authorOf(access.caller), change);

      const nights = plans.map(({ tournament }, index) => ({
        ...inTournament(tournament),
        date: tournament.date,
        earlierRuleSet: choices[index]!.id,
        earlierRuleSetName: choices[index]!.name,
      }));
      return { answer: { nights }, change: null };
    });
  }

  /** Gives what is still to be logged: a change for each tournament. `db` holds the club's lock. */
  async store(
    db: Db,
    access: ClubAccess,
    request: RescoringDto,
    plans: RescoringPlan[],
  ): Promise<Change[]> {
    const { ruleSet, corrections, reason } = request;
    const tournaments = plans.map(({ tournament }) => tournament);
    for (const { tournament } of plans.filter(({ hasLineUps }) => hasLineUps)) {
      await voidUnplayedPads(
        db,
        access,
        { tournamentId: tournament.id },
        'The rules were changed.',
      );
    }
    if (plans[0])
      await replaceRules(
        db,
        tournaments.map(({ id }) => id),
        plans[0].rules,
      );
    await storeRescoredPads(
      db,
      plans.flatMap(({ pads }) => pads),
      authorOf(access.caller),
      reason ?? null,
    );
    // Only now, since an edit is refused while a season's played nights have the old figures.
    const edit = corrections && (await this.ruleSets.editWithin(db, access, ruleSet, corrections));
    const seasonIds = uniq(compact(tournaments.map(({ seasonId }) => seasonId)));
    await keepOneRuleSet(
      db,
      seasonIds,
      'Rescore all its nights together, with those still to come.',
    );
    return [...compact([edit?.change]), ...plans.map((plan) => changeOf(plan, reason))];
  }
}

/** Whether its cards with no boxes might have earned something else. */
export function scoresAnew({ tournament, rules }: RescoringPlan): boolean {
  return !scoreAlike(tournament.rules, rules);
}

async function refuseIfUnscored(db: Db, all: RescoringPlan[]): Promise<void> {
  const plans = all.filter(scoresAnew);
  const imported = await findImportedCards(
    db,
    plans.map(({ tournament }) => tournament.id),
  );
  const unscored = imported.length + sumBy(plans, ({ totals }) => totals.length);
  if (unscored === 0) return;
  const cards = unscored === 1 ? 'One card has' : `${unscored} cards have`;
  const detail = `${cards} no boxes, and cannot be rescored. To go ahead, confirm that what was written on them stands.`;
  throw Problem.conflict('has-totals', detail);
}

function changeOf({ tournament, rules, cards }: RescoringPlan, reason?: string): Change {
  const was = tournament.rules;
  const details = {
    reason,
    ruleSet: { from: was.id, to: rules.id },
    ...applyEdit({ ...was }, omit(rules, ['id', 'name'])),
    cardsChanged: cards.length,
  };
  return { action: 'tournament.rescored', ...inTournament(tournament), name: rules.name, details };
}

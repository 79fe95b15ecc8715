import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit';
import { Any, Between, Not } from 'typeorm';
import type { RuleSet } from '../../domain/rules/rule-set';
import type { Db } from '../../platform/database/database';
import { Problem } from '../../platform/http/problem';
import { dayInWords } from '../clubs/day-in-words';
import type { Edits } from '../clubs/writes/edits';
import type { ClubAccess } from '../identity/access/club-access';
import type { DependentTournaments } from '../seasons/dependent-tournaments.port';
import type { RuleVariation } from '../seasons/rule-sets/rule-variation.entity';
import type { Season } from '../seasons/season.entity';
import { keepOneRuleSet } from './checks/one-rule-set';
import { PadChanges } from './play/pad-changes.port';
import { selectStatesOfPlay } from './play/play.queries';
import { Tournament } from './tournament.entity';
import { selectTournamentsUnder } from './tournaments.queries';

@Injectable()
export class DependentTournamentsService implements DependentTournaments {
  constructor(private readonly pads: PadChanges) {}

  async checkSeason(db: Db, { id, startsOn, endsOn }: Season): Promise<void> {
    const outside = await db.findOneBy(Tournament, {
      seasonId: id,
      date: Not(Between(startsOn, endsOn)),
    });
    if (outside) {
      const detail = `${outside.name}, on ${dayInWords(outside.date)}, would lie outside its season. Move it first.`;
      throw Problem.conflict('tournament-outside', detail);
    }
    await keepOneRuleSet(db, [id], 'Only placings can compare them.');
  }

  async followVariation(db: Db, access: ClubAccess, rules: RuleSet, edits: Edits): Promise<void> {
    const under = await selectTournamentsUnder(db, { clubId: access.club.id, ruleSetId: rules.id });
    const states = await selectStatesOfPlay(db, { tournamentIds: under.map(({ id }) => id) });
    const following = states.filter(({ isPlayed }) => !isPlayed).map(({ id }) => id);
    if (Object.keys(edits).some((field) => field !== 'name')) {
      for (const tournamentId of following) {
        await this.pads.voidUnplayed(db, access, { tournamentId }, 'The rules were changed.');
      }
    }
    await db.update(Tournament, { id: Any(following) }, { rules });
    const seasonIds = uniq(compact(under.map(({ seasonId }) => seasonId)));
    await keepOneRuleSet(
      db,
      seasonIds,
      'Rescore its played nights with this change, or save it as a new variation for the next season.',
    );
  }

  async refuseIfUsed(db: Db, { id, clubId }: RuleVariation): Promise<void> {
    const [user] = await selectTournamentsUnder(db, { clubId, ruleSetId: id });
    if (user) throw Problem.conflict('in-use', `${user.name} is played under this variation.`);
  }
}

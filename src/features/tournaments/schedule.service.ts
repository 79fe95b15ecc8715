import { Injectable } from '@nestjs/common';
import { Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { nameKey } from '../players/name-keys';
import { chosenRuleSet } from '../rule-sets/find-rule-set';
import { keepOneRuleSet } from '../seasons/one-rule-set';
import { loadSeason } from '../seasons/seasons.service';
import { scheduleDates } from './schedule-dates';
import type { ScheduledDto, ScheduleDto } from './schedule.dto';
import { toSummaryDto } from './tournament-answers';
import { Tournament } from './tournament.entity';
import { newTournament, ONE_RULE_SET_ADVICE } from './tournaments.service';

@Injectable()
export class ScheduleService {
  constructor(private readonly writes: ClubWrites) {}

  schedule(access: ClubAccess, seasonId: string, asked: ScheduleDto): Promise<ScheduledDto> {
    const { name, games } = asked;
    const clubId = access.club.id;
    return this.writes.run(access, async (db) => {
      const season = await loadSeason(db, seasonId);
      const rules = await chosenRuleSet(db, clubId, asked.ruleSet);
      const { startsOn = season.startsOn } = asked;
      if (startsOn < season.startsOn || startsOn > season.endsOn) {
        throw Problem.invalidField('startsOn', `${startsOn} lies outside ${season.name}.`);
      }
      const inSeason = await db.findBy(Tournament, { seasonId });
      const keyOf = (night: { name: string; date: string }): string =>
        `${night.date} ${nameKey(night.name)}`;
      const known = new Map(inSeason.map((night) => [night.scheduledAs ?? keyOf(night), night]));

      const tournaments = scheduleDates(asked.rrule, startsOn, season.endsOn).map((date) => {
        const scheduledAs = keyOf({ name, date });
        return (
          known.get(scheduledAs) ??
          newTournament({ clubId, seasonId, name, date, rules, games, scheduledAs })
        );
      });
      const added = tournaments.filter((night) => !inSeason.includes(night));
      const answer = { items: tournaments.map(toSummaryDto), next: null, added: added.length };
      if (added.length === 0) return { answer, change: null };

      await db.insert(Tournament, added);
      await keepOneRuleSet(db, [seasonId], ONE_RULE_SET_ADVICE);
      const summary = `Scheduled ${name} on ${added.length} days of ${season.name}.`;
      return {
        answer,
        change: { action: 'season.scheduled', summary, details: { rrule: asked.rrule } },
      };
    });
  }
}

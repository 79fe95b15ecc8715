import { groupBy } from 'es-toolkit';
import { headToHead } from '../../../domain/ranking/head-to-head';
import type { PlayedNightDto } from '../history/career.dto';
import type { MeetingsDto } from './records.dto';

/** One for each way of scoring under which the two have met. Their nights come by date. */
export function meetingsOf(own: PlayedNightDto[], theirs: PlayedNightDto[]): MeetingsDto[] {
  return Object.values(groupBy(own, ({ scoring }) => scoring))
    .map((nights) => {
      const { ruleSet, ruleSetName, measure } = nights.at(-1)!;
      return { ruleSet, ruleSetName, measure, ...headToHead(nights, theirs) };
    })
    .filter(({ nights }) => nights.won + nights.level + nights.lost > 0);
}

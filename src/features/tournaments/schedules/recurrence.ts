import type { ScheduleStep } from './schedule-plan';

// A schedule's rule is kept on each of its tournaments, for the next season to start from.

/** A tournament that an earlier rule made stays that rule's, so one schedule can have several. */
export function addingRule(step: ScheduleStep, rrule: string, from: string): ScheduleStep {
  const { recurrence } = step.tournament;
  return recurrence && !recurrence.isRemoved ? step : replacingRule(step, rrule, from);
}

export function replacingRule(step: ScheduleStep, rrule: string, from: string): ScheduleStep {
  return { ...step, tournament: { ...step.tournament, recurrence: { rrule, from } } };
}

/** For the tournaments that outlast their schedule, since they have begun. */
export function removingRule(step: ScheduleStep): ScheduleStep {
  const { tournament } = step;
  if (step.outcome === 'removed' || !tournament.recurrence) return step;
  const recurrence = { ...tournament.recurrence, isRemoved: true };
  return { ...step, tournament: { ...tournament, recurrence } };
}

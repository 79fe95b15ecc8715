import { ICalEventStatus, type ICalEventData } from 'ical-generator';
import { instantAt } from '../../clubs/instant-at';
import { daysAfter } from '../../identity/credentials/tokens';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { Revision } from './revisions';

const NIGHT_MS = 3 * 60 * 60 * 1000;

export interface FeedSettings {
  timeZone: string;
  /** Where the tournaments' pages open from home, if they do. */
  site: string | null;
  withNotes: boolean;
  revisionOf: (tournament: Tournament) => Revision;
}

export function* eventsOf(
  tournaments: Tournament[],
  settings: FeedSettings,
): Generator<ICalEventData> {
  for (const tournament of tournaments) yield eventOf(tournament, settings);
}

function eventOf(tournament: Tournament, settings: FeedSettings): ICalEventData {
  const { id, name, venue, notes, cancelled, rules, games } = tournament;
  const { sequence, at } = settings.revisionOf(tournament);
  const about = `${rules.name}. Games: ${games}.`;
  return {
    id,
    sequence,
    stamp: at,
    lastModified: at,
    ...spanOf(tournament, settings.timeZone),
    // In the title too, since an app is free to show no status.
    summary: cancelled ? `Cancelled: ${name}` : name,
    status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    location: venue,
    description: settings.withNotes && notes ? `${notes}\n\n${about}` : about,
    url: settings.site && `${settings.site}/tournaments/${id}`,
  };
}

/** Times are written in UTC, so that no app needs to know the club's zone. */
function spanOf(
  { date, endsOn, startsAt }: Tournament,
  timeZone: string,
): Pick<ICalEventData, 'allDay' | 'start' | 'end'> {
  // An event's end is the first moment that is no longer part of it.
  const dayAfter = daysAfter(new Date(endsOn ?? date), 1);
  if (!startsAt) return { allDay: true, start: new Date(date), end: dayAfter };

  const start = instantAt(date, startsAt, timeZone);
  if (!endsOn || endsOn === date) return { start, end: new Date(start.getTime() + NIGHT_MS) };
  return { start, end: instantAt(dayAfter.toISOString().slice(0, 10), '00:00', timeZone) };
}

import { compact, maxBy, minBy } from 'es-toolkit';
import type { SeasonDto, TournamentSummaryDto } from '../../api/schema';
import { dayInWords } from '../../ui/words';

/** Long enough for a monthly club to announce its first night of the new season. */
const NOTICE_DAYS = 45;
const DAY_MS = 86_400_000;

export interface ClubState {
  base: string;
  today: string;
  isOnInternet: boolean;
  players: number;
  seasons: Pick<SeasonDto, 'id' | 'name' | 'endsOn'>[];
  tournaments: Pick<TournamentSummaryDto, 'id' | 'date' | 'endsOn' | 'state' | 'cancelled'>[];
  /** Whether anyone is signed up for the coming night, or entered in it. */
  hasNames: boolean;
  hasFee: boolean;
  hasViewLink: boolean;
  hasPhoneReached: boolean;
  secretaries: number;
}

export interface Step {
  /** What dismissing it remembers. A step that can fall due again has a new key then. */
  key: string;
  label: string;
  why: string;
  href: string;
}

export function comingNight({
  today,
  tournaments,
}: Pick<ClubState, 'today' | 'tournaments'>): ClubState['tournaments'][number] | undefined {
  const coming = tournaments.filter(
    ({ date, endsOn, state, cancelled }) =>
      state === 'open' && !cancelled && (endsOn ?? date) >= today,
  );
  return minBy(coming, ({ date }) => Date.parse(date));
}

/** What is still to do, in the order in which to do it. */
export function stepsOf(club: ClubState): Step[] {
  const desk = `${club.base}/desk`;
  const night = comingNight(club);
  const isNew = !club.tournaments.some(({ state }) => state === 'closed');
  return compact([
    club.players < 2 && {
      key: 'players',
      label: 'Bring in the players',
      why: 'From a spreadsheet, or type them in below.',
      href: `${desk}/files`,
    },
    seasonStep(club) ?? (!night && nightsStep(club)),
    !club.hasFee && {
      key: 'fee',
      label: 'Set a fee, if you take one',
      why: 'The door then ticks who has paid, and the cash sheet shares out the prizes.',
      href: `${desk}/cash`,
    },
    night &&
      (isNew || daysUntil(night.date, club.today) <= NOTICE_DAYS) &&
      !club.hasNames && {
        key: `announce ${night.id}`,
        label: 'Announce the next night',
        why: `Nobody is down for ${dayInWords(night.date)} yet. Announce gives a text for the group chat.`,
        href: `/tournaments/${night.id}/sign-ups`,
      },
    isNew &&
      !club.isOnInternet &&
      !club.hasPhoneReached && {
        key: 'phones',
        label: 'Try a phone on the wifi',
        why: 'The tables keep score on phones, which must reach this computer.',
        href: `${desk}/phones`,
      },
    club.isOnInternet &&
      !club.hasViewLink && {
        key: 'view-link',
        label: 'Give the members a link',
        why: 'It shows them the results, with no account.',
        href: `${desk}/people`,
      },
    club.isOnInternet &&
      club.secretaries < 2 && {
        key: 'secretary',
        label: 'Find a second secretary',
        why: 'Invite one, so that the club does not hang on one person.',
        href: `${desk}/people`,
      },
  ]);
}

function daysUntil(day: string, today: string): number {
  return (Date.parse(day) - Date.parse(today)) / DAY_MS;
}

function seasonStep({ base, today, seasons }: ClubState): Step | null {
  const href = `${base}/desk/seasons`;
  const last = maxBy(seasons, ({ endsOn }) => Date.parse(endsOn));
  if (!last) return { key: 'season', label: 'Make a season', why: 'The Shield needs one.', href };

  const daysLeft = daysUntil(last.endsOn, today);
  if (daysLeft > NOTICE_DAYS) return null;
  const ends = daysLeft < 0 ? 'ended' : 'ends';
  return {
    key: `${ends} ${last.id}`,
    label: 'Make the next season',
    why: `${last.name} ${ends} on ${dayInWords(last.endsOn)}. The next starts from its settings and schedule.`,
    href,
  };
}

function nightsStep({ base, tournaments }: ClubState): Step {
  const latest = maxBy(tournaments, ({ date }) => Date.parse(date));
  return {
    key: `nights after ${latest?.id}`,
    label: 'Put nights in the calendar',
    why: "No night is coming. Schedule the season's all at once.",
    href: `${base}/desk/seasons`,
  };
}

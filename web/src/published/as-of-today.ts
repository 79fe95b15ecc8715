import { attempt } from 'es-toolkit';
import { whatsOn } from '../../../src/domain/calendar/whats-on';
import type { ClubDto, ClubHomeDto, NightsDto } from '../api/schema';
import type { AnswerFile } from './answer-files';

/**
 * The club's answers, with the reader's date and what is on by then. A Shield that was not decided
 * stays so, since the site lacks its last results.
 */
export function asOfToday(answers: AnswerFile['answers']): AnswerFile['answers'] {
  const club = answers['/clubs/{slug}'] as ClubDto;
  const home = answers['/clubs/{slug}/home'] as ClubHomeDto;
  const { nights } = answers['/clubs/{slug}/nights'] as NightsDto;
  const today = todayAt(club);
  return {
    ...answers,
    '/clubs/{slug}': { ...club, today },
    '/clubs/{slug}/home': { ...home, ...whatsOn(nights.toReversed(), today) },
  };
}

/** Sweden writes YYYY-MM-DD. An old browser that lacks the club's zone goes by its own. */
function todayAt({ timeZone }: ClubDto): string {
  const [, there] = attempt(() => new Date().toLocaleDateString('sv-SE', { timeZone }));
  return there ?? new Date().toLocaleDateString('sv-SE');
}

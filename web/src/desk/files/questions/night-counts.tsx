import { omit, union } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { FileNightDto } from '../../../api/schema';
import { Field } from '../../../ui/forms/fields';
import { count, dayInWords } from '../../../ui/words';
import type { DraftProps } from '../draft/draft';
import { gamesMistake } from '../draft/typed-figures';

/** For the nights that had another count of games than the rest. */
export function NightCounts({
  nights,
  draft,
  change,
}: DraftProps & { nights: FileNightDto[] }): ReactNode {
  const given = Object.keys(draft.nights);
  const dates = union(
    nights.map(({ date }) => date),
    given,
  ).sort();
  if (dates.length < 2 && given.length === 0) return null;

  function setCount(date: string, games: string): void {
    change({ nights: games ? { ...draft.nights, [date]: games } : omit(draft.nights, [date]) });
  }
  return (
    <details>
      <summary>
        Some nights had another number of games
        {given.length > 0 && ` (${count(given.length, 'night')})`}
      </summary>
      <div className="night-counts">
        {dates.map((date) => (
          <Field
            key={date}
            label={dayInWords(date)}
            inputMode="numeric"
            autoComplete="off"
            placeholder={draft.settings.games}
            value={draft.nights[date] ?? ''}
            hint={gamesMistake(draft.nights[date])}
            aria-invalid={Boolean(gamesMistake(draft.nights[date]))}
            onChange={({ currentTarget }) => setCount(date, currentTarget.value)}
          />
        ))}
      </div>
    </details>
  );
}

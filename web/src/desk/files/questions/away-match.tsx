import type { ReactNode } from 'react';
import type { ImportPreviewDto } from '../../../api/schema';
import { Field, Select, type Option } from '../../../ui/forms/fields';
import type { Draft, DraftProps } from '../draft/draft';

const PLACES: Option[] = [
  ['home', 'At home: the first of these won it'],
  ['away', 'Away: these are only our players'],
];

/** What must still be said before a trophy's file can be imported. */
export function awayToAnswer({ away }: Draft, preview: ImportPreviewDto): string | null {
  if (away === undefined && preview.away === 'likely') return 'whether it was an away match';
  return away && !away.host.trim() ? 'who the hosts were' : null;
}

/** A trophy's file of our own players alone must not make one of them its winner. */
export function AwayMatch({
  preview,
  draft,
  change,
}: DraftProps & { preview: ImportPreviewDto }): ReactNode {
  const { away } = draft;
  if (!preview.away && !away) return null;
  const isUnanswered = away === undefined && preview.away === 'likely';
  const answer = (place: string): void =>
    change({ away: place === 'away' ? { host: '', placing: '' } : null });
  return (
    <div className="questions">
      <div id="import-away" className={awayToAnswer(draft, preview) ? 'question open' : 'question'}>
        <Select
          label="Where was the trophy played for?"
          value={isUnanswered ? '' : away ? 'away' : 'home'}
          options={isUnanswered ? [['', 'Choose…'], ...PLACES] : PLACES}
          onChange={({ currentTarget }) => answer(currentTarget.value)}
        />
      </div>
      {away && (
        <>
          <div id="import-awayAt" className="question">
            <Field
              label="Hosts"
              maxLength={100}
              value={away.host}
              onChange={({ currentTarget }) =>
                change({ away: { ...away, host: currentTarget.value } })
              }
            />
          </div>
          <div id="import-placing" className="question">
            <Field
              label="Our placing"
              hint="Such as 2 of 5. Leave it blank if you do not know yet."
              autoComplete="off"
              value={away.placing}
              onChange={({ currentTarget }) =>
                change({ away: { ...away, placing: currentTarget.value } })
              }
            />
          </div>
        </>
      )}
    </div>
  );
}

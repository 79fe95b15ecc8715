import { groupBy, union } from 'es-toolkit';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { FaultDto, ImportPreviewDto } from '../../../api/schema';
import { bringIntoView } from '../../../ui/bring-into-view';
import { SETTINGS, type DraftProps } from '../draft/draft';
import { placeInWords, placeOf, type Place } from './places';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

/** The part of the page where each pointer's question is asked. */
const ASKED_AT = new Map<string | undefined, string>([
  ...[...SETTINGS, 'ruleSet', 'ourClub'].map(
    (name) => [`/${name}`, `#import-${name} :is(input, select)`] as const,
  ),
  ['/choices/names', '#import-names'],
]);

/** The server's sentences list the words that a program sends, which the page's list does not have. */
const IN_OTHER_WORDS = new Map([
  ['our-club-not-given', 'The file has players who may not be yours. Say which club you are.'],
  ['our-club-unknown', 'The file has no such club. Say which club you are.'],
]);

interface FaultListProps extends DraftProps {
  preview: ImportPreviewDto;
  onSeek: (place: Place) => void;
}

/** Each sentence once, and so each question, with the way to its cells. */
export function FaultList({ preview, ...rest }: FaultListProps): ReactNode {
  const { faults, faultCount } = preview;
  const [shown, setShown] = useState(FIRST_SHOWN);
  const groups = Object.entries(
    groupBy(faults, ({ pointer, detail }) => ASKED_AT.get(pointer) ?? detail),
  );
  if (groups.length === 0) return null;
  return (
    <div className="notice error faults" id="import-faults" tabIndex={-1}>
      <strong>To settle before importing</strong>
      <ul aria-label="Faults">
        {groups.slice(0, shown).map(([key, alike]) => (
          <FaultItem key={key} alike={alike} {...rest} />
        ))}
      </ul>
      {groups.length > shown && (
        <button type="button" className="quiet" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show more ({groups.length - shown} left)
        </button>
      )}
      {faultCount > faults.length && (
        <p>
          These are the first {faults.length.toLocaleString('en')} of{' '}
          {faultCount.toLocaleString('en')} faults.
        </p>
      )}
    </div>
  );
}

function FaultItem(props: Omit<FaultListProps, 'preview'> & { alike: FaultDto[] }): ReactElement {
  const { alike, draft, change, onSeek } = props;
  const [visits, setVisits] = useState(0);
  const { code, detail, pointer, sheet } = alike[0]!;
  const place = placeOf(alike[visits % alike.length]!);
  const question = ASKED_AT.get(pointer);

  function visit(): void {
    onSeek(place);
    setVisits(visits + 1);
  }
  const button = (label: string, onClick: () => void): ReactElement => (
    <button type="button" className="quiet" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <li>
      {IN_OTHER_WORDS.get(code) ?? detail}
      {alike.length > 1 && ` (${alike.length.toLocaleString('en')} places)`}
      {question &&
        button('Answer', () => bringIntoView(document.querySelector<HTMLElement>(question)))}
      {placeInWords(place) && button(`Go to ${placeInWords(place)}`, visit)}
      {pointer === '/skipSheet' &&
        sheet !== undefined &&
        button(`Skip ${sheet}`, () =>
          change({ skippedSheets: union(draft.skippedSheets, [sheet]) }),
        )}
    </li>
  );
}

import type { ReactElement } from 'react';
import { ApiError } from '../../../api/client';
import { queries } from '../../../api/reading';
import { bringIntoView } from '../../../ui/bring-into-view';
import { FormError } from '../../../ui/forms/form';
import { useTask } from '../../../ui/forms/use-task';
import { count } from '../../../ui/words';
import type { Draft } from '../draft/draft';
import type { Previewed } from '../draft/requests';
import { firstMistake } from '../draft/typed-figures';
import type { PreviewState } from '../draft/use-preview';
import { reportInWords } from '../import-words';
import { unanswered } from '../names/answers';
import { awayToAnswer } from '../questions/away-match';

interface ImportBarProps {
  state: PreviewState;
  draft: Draft;
  areRulesUnsettled: boolean;
  onImport: (previewed: Previewed) => Promise<void>;
}

interface Standing {
  words: string;
  /** The id of the part of the page that needs her. */
  seeTo?: string;
  ready?: Previewed;
}

const UNSETTLED_RULES: Standing = {
  words: "Still to answer: whether to use Jackpot's corrected figures.",
  seeTo: 'jackpot-choices',
};

function standingOf({ current, error }: PreviewState, draft: Draft): Standing {
  const mistake = firstMistake(draft);
  if (mistake) return { words: mistake };
  if (error) return { words: 'The file could not be checked.', seeTo: 'import-error' };
  if (!current) return { words: 'Checking the file…' };

  const { report, faults, names } = current.preview;
  if (faults.some(({ pointer }) => pointer === '/ourClub'))
    return { words: 'Still to answer: which club you are.', seeTo: 'import-ourClub' };
  const open = unanswered(names, draft.names).length;
  const isOnlyNames = faults.every(({ pointer }) => pointer === '/choices/names');
  if (open > 0 && isOnlyNames)
    return { words: `Still to answer: ${count(open, 'name')}.`, seeTo: 'import-names' };
  if (!report) return { words: 'Not ready: there is something to settle.', seeTo: 'import-faults' };
  const ofAway = awayToAnswer(draft, current.preview);
  if (ofAway) return { words: `Still to answer: ${ofAway}.`, seeTo: 'import-away' };
  const deeds = reportInWords(report, 'would');
  return deeds ? { words: deeds, ready: current } : { words: 'The file holds nothing new.' };
}

/** Stays in sight, and says what importing would do, or what stands in its way. */
export function ImportBar({
  state,
  draft,
  areRulesUnsettled,
  onImport,
}: ImportBarProps): ReactElement {
  const { run, isBusy, error } = useTask();
  const { words, seeTo, ready } = areRulesUnsettled ? UNSETTLED_RULES : standingOf(state, draft);

  async function store(previewed: Previewed): Promise<void> {
    if (isBusy || (await run(() => onImport(previewed)))) return;
    // The club may have changed, or the import was stored and only its answer was lost.
    state.lookAgain();
    await queries.invalidateQueries();
  }
  return (
    <>
      {error && (
        <div tabIndex={-1} ref={bringIntoView}>
          <FormError error={error} submit="Import it" />
          {error instanceof ApiError && error.status === 0 && (
            <p>
              It was stored whole, or not at all: Earlier imports will show which. To import it
              again counts nothing twice.
            </p>
          )}
        </div>
      )}
      <div className="import-bar">
        <p role="status">
          {isBusy ? 'Importing…' : words}
          {seeTo && (
            <button
              type="button"
              className="quiet"
              onClick={() => bringIntoView(document.getElementById(seeTo))}
            >
              Show me
            </button>
          )}
        </p>
        <button
          type="button"
          className="primary"
          disabled={!ready}
          aria-disabled={isBusy || undefined}
          onClick={() => ready && void store(ready)}
        >
          Import it
        </button>
      </div>
    </>
  );
}

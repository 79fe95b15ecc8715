import { difference } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { ApiError } from '../../api/client';
import { FormError } from '../../ui/forms/form';
import type { ChosenFile } from './choosing/chosen-file';
import type { DraftProps } from './draft/draft';
import type { Previewed } from './draft/requests';
import { usePreview } from './draft/use-preview';
import { Names } from './names/names';
import { ImportBar } from './outcome/import-bar';
import { Report } from './outcome/report';
import { Shields } from './outcome/shields';
import { AwayMatch } from './questions/away-match';
import { NeededSeasons } from './questions/needed-seasons';
import { OurClub } from './questions/our-club';
import { Questions } from './questions/questions';
import { Changes } from './sheet/changes';
import { FaultList } from './sheet/fault-list';
import type { Place } from './sheet/places';
import { Sheets } from './sheet/sheets';

interface FileReviewProps extends DraftProps {
  file: ChosenFile;
  usualRules: string;
  lastUndoneId?: string;
  onImport: (previewed: Previewed) => Promise<void>;
}

/** One file as it is understood, with all that the secretary can say about it. */
export function FileReview(props: FileReviewProps): ReactElement {
  const { file, draft, change, lastUndoneId, onImport } = props;
  const [usualRules] = useState(props.usualRules);
  const state = usePreview(file, draft, usualRules, lastUndoneId);
  const { preview, current, neededSeasons, error, lookAgain } = state;
  const [sought, seek] = useState<Place | null>(null);
  const [areRulesUnsettled, setRulesUnsettled] = useState(false);
  const editing = { draft, change };
  return (
    <>
      <Questions
        {...editing}
        preview={preview}
        faults={error instanceof ApiError ? error.errors : (preview?.faults ?? [])}
        usualRules={usualRules}
        onRulesUnsettled={setRulesUnsettled}
      />
      {preview?.kind === 'results' && (
        <>
          <OurClub {...editing} preview={preview} />
          <AwayMatch {...editing} preview={preview} />
        </>
      )}
      {preview?.warnings.map((warning) => (
        <p key={warning} className="notice error" role="alert">
          {warning}
        </p>
      ))}
      {error && (
        <div id="import-error" tabIndex={-1}>
          <FormError error={error} submit="Try again">
            <button type="button" onClick={lookAgain}>
              Try again
            </button>
          </FormError>
        </div>
      )}
      {preview && (
        <>
          <FaultList {...editing} preview={preview} onSeek={seek} />
          <Sheets {...editing} preview={preview} sought={sought} />
        </>
      )}
      <Changes {...editing} onSeek={seek} />
      {preview && <Names {...editing} preview={preview} />}
      {preview?.kind === 'results' && <NeededSeasons {...editing} needed={neededSeasons} />}
      {preview?.report && !error && (
        <div aria-busy={!current}>
          <Report
            report={{
              ...preview.report,
              notes: difference(preview.report.notes, preview.warnings),
            }}
            isVisit={preview.clubs?.isVisit && !draft.countsForShield}
          />
          <Shields shields={preview.shields} />
        </div>
      )}
      <ImportBar
        state={state}
        draft={draft}
        areRulesUnsettled={areRulesUnsettled}
        onImport={onImport}
      />
    </>
  );
}

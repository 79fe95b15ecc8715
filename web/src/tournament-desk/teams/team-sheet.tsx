import { useState, type ReactElement } from 'react';
import { api, ApiError } from '../../api/client';
import type { Params } from '../../api/route-types';
import type { TeamSheetChoicesDto, TeamSheetReportDto } from '../../api/schema';
import { textAsFile, type ChosenFile } from '../../desk/files/choosing/chosen-file';
import { FileButton } from '../../desk/files/choosing/file-chooser';
import { bodyOf } from '../../desk/files/draft/requests';
import { QUESTIONS } from '../../desk/files/questions/question-words';
import '../../styles/importing.css';
import { gameOptions } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Dialog } from '../../ui/dialog';
import { Select } from '../../ui/forms/fields';
import { useTask } from '../../ui/forms/use-task';
import { ErrorNotice } from '../../ui/states';
import { useDraft } from '../../ui/use-draft';
import { SheetPreview, tallyOf } from './sheet-preview';

const ROUTE = '/tournaments/{tournamentId}/imports/entries';

interface Sent {
  file: ChosenFile;
  choices: TeamSheetChoicesDto;
  encoding?: Params<'post', typeof ROUTE>['encoding'];
}

interface TeamSheetProps extends TournamentProps {
  isPlayed: boolean;
  /** The first game that has not begun, or the last. */
  nextGame: number;
  onDone: (inWords: string) => void;
}

export function TeamSheet(props: TeamSheetProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Team sheet
      </button>
      {isOpen && (
        <Dialog title="A team sheet" onClose={close} wide isGuarded>
          <SheetSteps {...props} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

function SheetSteps(props: TeamSheetProps & { onClose: () => void }): ReactElement {
  const tournamentId = props.tournament.id;
  const [text, keepText] = useDraft<string>(`team sheet ${tournamentId}`);
  const [sent, setSent] = useState<Sent | null>(null);
  const [report, setReport] = useState<TeamSheetReportDto | null>(null);
  const [remove, setRemove] = useState<string[]>([]);
  const [nextGame, setNextGame] = useState(props.nextGame);
  const { run, isBusy, error } = useTask();

  const send = ({ file, choices, encoding }: Sent, dryRun: boolean): Promise<TeamSheetReportDto> =>
    api.post(ROUTE, { tournamentId, dryRun, encoding, nextGame }, bodyOf(file, choices));
  function preview(sending: Sent | Promise<Sent>): void {
    void run(async () => {
      const next = await sending;
      // A new file starts afresh, and is kept even if refused, to be sent in another alphabet.
      if (!report) {
        setSent(next);
        setRemove([]);
      }
      setReport(await send(next, true));
      setSent(next);
    });
  }
  const take = (chosen: ChosenFile | Promise<ChosenFile>): void =>
    preview(Promise.resolve(chosen).then((file) => ({ file, choices: {} })));
  async function store(): Promise<void> {
    const stored = await send({ ...sent!, choices: { ...sent!.choices, remove } }, false);
    keepText(null);
    props.onDone(
      stored.changeId ? `Took the sheet in: ${tallyOf(stored)}.` : 'Nothing has changed.',
    );
    props.onClose();
  }

  if (report && sent) {
    const unchosen = report.players.some(({ outcome }) => outcome === 'to-choose');
    return (
      <>
        <SheetPreview
          report={report}
          choices={{ ...sent.choices, remove }}
          isBusy={isBusy}
          onChoices={({ names }) => preview({ ...sent, choices: { names } })}
          onRemove={setRemove}
        />
        {props.isPlayed && (
          <p className="notice">
            Play has begun. A player who moves takes their cards to the new team.
          </p>
        )}
        {props.nextGame > 1 && (
          <Select
            label="Anybody new plays from"
            hint="Choose an earlier game if their cards of it are still to be typed in."
            value={nextGame}
            options={gameOptions(props.tournament).slice(0, props.nextGame)}
            onChange={({ currentTarget }) => setNextGame(Number(currentTarget.value))}
          />
        )}
        {error && <ErrorNotice error={error} />}
        <div className="actions team-sheet-actions">
          <button
            className="primary"
            disabled={unchosen}
            aria-disabled={isBusy}
            onClick={() => void run(store)}
          >
            Enter these teams
          </button>
          <button className="quiet" onClick={() => setReport(null)}>
            Back
          </button>
          {unchosen && <span className="muted">First say who is meant, above.</span>}
        </div>
      </>
    );
  }
  const needsAlphabet =
    error instanceof ApiError && error.errors.some(({ code }) => code === 'encoding-not-given');
  return (
    <>
      <label className="field">
        Paste a message, or cells from a spreadsheet
        <textarea
          rows={8}
          placeholder={'Harbour A: Ann Lee, Bo Tan\nHill A: Cy Young, Di Holm'}
          value={text ?? ''}
          onChange={({ currentTarget }) => keepText(currentTarget.value || null)}
        />
      </label>
      <p className="muted">
        A spreadsheet can have Name, Team and Club, or a row or a column for each team. Names that
        the roster lacks become guests. You see it all before anybody is entered.
      </p>
      {error && <ErrorNotice error={error} />}
      {needsAlphabet && sent && (
        <Select
          {...QUESTIONS.encoding}
          options={QUESTIONS.encoding.options!}
          value={sent.encoding ?? ''}
          onChange={({ currentTarget: { value } }) =>
            preview({ ...sent, encoding: (value || undefined) as Sent['encoding'] })
          }
        />
      )}
      <div className="actions">
        <button
          className="primary"
          disabled={!text}
          aria-disabled={isBusy}
          onClick={() => take(textAsFile(text!))}
        >
          Read the teams
        </button>
        <FileButton label="Choose a file" onFile={take} />
      </div>
    </>
  );
}

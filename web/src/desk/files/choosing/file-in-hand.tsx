import { useState, type ReactElement } from 'react';
import { Dialog, Question } from '../../../ui/dialog';
import { FileButton } from './file-chooser';
import type { TakeFile } from './use-drop-and-paste';

interface FileInHandProps {
  name: string;
  hasChoices: boolean;
  onFile: TakeFile;
  onPutAway: () => void;
}

export function FileInHand({ name, hasChoices, onFile, onPutAway }: FileInHandProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="card file-in-hand">
      <strong>{name}</strong>
      <FileButton label="Choose a file again" onFile={onFile} />
      <button type="button" onClick={hasChoices ? () => setAsking(true) : onPutAway}>
        Put it away
      </button>
      {isAsking && (
        <Question
          title="Put it away, with your choices?"
          yes="Put it away"
          no="Keep it"
          onYes={onPutAway}
          onNo={() => setAsking(false)}
        />
      )}
    </div>
  );
}

interface MendedQuestionProps {
  earlier: string;
  onAnswer: (isMended: boolean) => void;
  onCancel: () => void;
}

/** A date or a count of games that was given for one file must not pass unasked to another. */
export function MendedQuestion({ earlier, onAnswer, onCancel }: MendedQuestionProps): ReactElement {
  return (
    <Dialog title="Is this the same sheet, mended?" onClose={onCancel}>
      <p>You have made choices for “{earlier}”, which is not imported yet.</p>
      <div className="actions">
        <button type="button" className="primary" onClick={() => onAnswer(true)}>
          Yes, keep my choices
        </button>
        <button type="button" onClick={() => onAnswer(false)}>
          No, start afresh
        </button>
      </div>
    </Dialog>
  );
}

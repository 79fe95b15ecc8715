import { useState, type ReactElement, type ReactNode } from 'react';
import { Dialog } from '../ui/dialog';

export interface Question {
  title: string;
  /** The button that goes ahead. */
  yes: string;
  body: ReactNode;
}

/** Resolves on a yes, and otherwise throws, so that a form stays open with what was typed. */
export type Ask = (question: Question) => Promise<void>;

/** Lets a form's work stop to ask. The dialog is to be rendered outside that form. */
export function useQuestion(): { ask: Ask; dialog: ReactElement | null } {
  const [open, setOpen] = useState<(Question & { answer: (isYes: boolean) => void }) | null>(null);

  async function ask(question: Question): Promise<void> {
    const isYes = await new Promise<boolean>((answer) => setOpen({ ...question, answer }));
    setOpen(null);
    if (!isYes) throw new Error('Nothing has been changed.');
  }
  const dialog = open && (
    <Dialog title={open.title} onClose={() => open.answer(false)}>
      {open.body}
      <div className="actions">
        <button type="button" className="danger" onClick={() => open.answer(true)}>
          {open.yes}
        </button>
        <button type="button" onClick={() => open.answer(false)}>
          Go back
        </button>
      </div>
    </Dialog>
  );
  return { ask, dialog };
}

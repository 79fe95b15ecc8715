import { useState, type ReactElement, type ReactNode } from 'react';
import { Question } from '../dialog';

interface Asking {
  title: string;
  /** The button that goes ahead. */
  yes: string;
  body: ReactNode;
}

/** Resolves on a yes, and otherwise throws, so that a form stays open with what was typed. */
export type Ask = (question: Asking) => Promise<void>;

/** Lets a form's work stop to ask. The dialog is to be rendered outside that form. */
export function useQuestion(): { ask: Ask; dialog: ReactElement | null } {
  const [open, setOpen] = useState<(Asking & { answer: (isYes: boolean) => void }) | null>(null);

  async function ask(question: Asking): Promise<void> {
    const isYes = await new Promise<boolean>((answer) => setOpen({ ...question, answer }));
    setOpen(null);
    if (!isYes) throw new Error('Nothing has been changed.');
  }
  const dialog = open && (
    <Question
      title={open.title}
      yes={open.yes}
      no="Go back"
      onYes={() => open.answer(true)}
      onNo={() => open.answer(false)}
    >
      {open.body}
    </Question>
  );
  return { ask, dialog };
}

import { useState, type ReactElement } from 'react';
import { LONGEST_CHAT } from '../../../../src/domain/chat/limits';
import { api } from '../../api/client';
import type { PastedNameDto, TournamentDto } from '../../api/schema';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/forms/form';
import { useDraft } from '../../ui/use-draft';
import { NamesReview } from './names-review';
import './paste-names.css';
import type { Choices } from './review';

const NO_CHOICES: Choices = { who: {}, ticks: {} };

/** The way from a copy of the group chat to a night's sign-ups. */
export function PasteNames({ tournament }: { tournament: TournamentDto }): ReactElement {
  const tournamentId = tournament.id;
  const [text, keepText] = useDraft<string>(`pasted names ${tournamentId}`);
  // They outlast the storing, so that a longer copy of the list asks nothing twice.
  const [choices, keepChoices] = useDraft<Choices>(`pasted names' choices ${tournamentId}`);
  const [isOpen, setOpen] = useState(false);
  const [names, setNames] = useState<PastedNameDto[] | null>(null);
  const [outcome, setOutcome] = useState('');

  async function read(): Promise<void> {
    if (text!.length > LONGEST_CHAT) {
      throw new Error(
        `This is longer than ${LONGEST_CHAT.toLocaleString('en')} characters. Paste only the messages about this night.`,
      );
    }
    const path = '/tournaments/{tournamentId}/pasted-names';
    setNames((await api.post(path, { tournamentId }, { text: text! })).names);
  }
  function close(said = ''): void {
    setOpen(false);
    setNames(null);
    setOutcome(said);
  }
  function finish(said: string): void {
    keepText(null);
    keepChoices((made) => {
      const unticked = Object.entries(made?.ticks ?? {}).filter(([, isTicked]) => !isTicked);
      return made && { ...made, ticks: Object.fromEntries(unticked) };
    });
    close(said);
  }

  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Paste names
      </button>
      <span role="status" className="muted">
        {outcome}
      </span>
      {isOpen && (
        <Dialog title="Names from the chat" onClose={() => close()} isGuarded>
          {names ? (
            <NamesReview
              tournamentId={tournamentId}
              names={names}
              choices={choices ?? NO_CHOICES}
              onChoices={keepChoices}
              onBack={() => setNames(null)}
              onDone={finish}
            />
          ) : (
            <Form isPreview mayDrop submit="Read the names" onSubmit={read}>
              <label className="field">
                A list, or the messages as you copied them
                <textarea
                  rows={10}
                  required
                  value={text ?? ''}
                  onChange={({ currentTarget }) => keepText(currentTarget.value || null)}
                />
              </label>
              <p className="muted">
                You see who is meant before anyone is signed up. Paste a longer copy later, and only
                the new names are added.
              </p>
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}

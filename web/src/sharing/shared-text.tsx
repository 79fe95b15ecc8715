import { useRef, useState, type ReactElement } from 'react';
import { copyFrom } from '../ui/sharing/copy-from';
import { ShareSheetButton } from './share-sheet-button';

const MOST_ROWS = 24;
export const COPIED = 'The text is copied. Paste it in the chat.';

/** Plain links, which need no share sheet. */
function appLinks(text: string, subject: string): [app: string, address: string][] {
  const message = encodeURIComponent(text);
  const body = message.replaceAll('%0A', '%0D%0A');
  return [
    ['WhatsApp', `https://wa.me/?text=${message}`],
    ['LINE', `https://line.me/R/share?text=${message}`],
    ['Email', `mailto:?subject=${encodeURIComponent(subject)}&body=${body}`],
  ];
}

interface SharedTextProps {
  text: string;
  subject: string;
  label: string;
  /** Shown until a button has something to say. */
  status?: string;
}

export function SharedText({ text, subject, label, status }: SharedTextProps): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');

  function copy(): void {
    setOutcome(
      copyFrom(field.current!)
        ? COPIED
        : 'The text could not be copied. It is selected below, for you to copy.',
    );
  }
  return (
    <>
      <div className="actions">
        <ShareSheetButton
          label="Send the text"
          data={{ text }}
          onFailure={() => setOutcome('The text could not be sent. Copy it instead.')}
        />
        <button type="button" aria-label="Copy the text" onClick={copy}>
          Copy
        </button>
        {appLinks(text, subject).map(([app, address]) => (
          <a key={app} className="button" href={address} target="_blank" rel="noreferrer">
            {app}
          </a>
        ))}
      </div>
      <p role="status">{outcome || status}</p>
      <textarea
        ref={field}
        aria-label={label}
        readOnly
        rows={Math.min(MOST_ROWS, text.split('\n').length + 2)}
        value={text}
      />
    </>
  );
}

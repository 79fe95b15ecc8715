import { useId, useRef, type KeyboardEvent, type ReactElement } from 'react';

const MOST_LETTERS = 200;

interface CellEditorProps {
  label: string;
  text: string;
  /** The sentences of the cell's faults. */
  said: string;
  onDone: (text: string) => void;
}

/** Enter, or going elsewhere, keeps what is typed. Esc drops it. */
export function CellEditor({ label, text, said, onDone }: CellEditorProps): ReactElement {
  const id = useId();
  const isDropped = useRef(false);
  function leaveOnKey({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void {
    if ((key !== 'Enter' && key !== 'Escape') || nativeEvent.isComposing) return;
    isDropped.current = key === 'Escape';
    currentTarget.closest('td')?.focus();
  }
  return (
    <>
      <input
        autoFocus
        aria-label={label}
        aria-describedby={id}
        autoComplete="off"
        maxLength={MOST_LETTERS}
        defaultValue={text}
        onFocus={({ target }) => target.select()}
        onKeyDown={leaveOnKey}
        onBlur={({ target }) => onDone(isDropped.current ? text : target.value)}
      />
      <small id={id}>{said}</small>
    </>
  );
}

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
  function leaveOnKey({ key, currentTarget, isComposing }: KeyboardEvent<HTMLInputElement>): void {
    if ((key !== 'Enter' && key !== 'Escape') || isComposing) return;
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
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={leaveOnKey}
        onBlur={({ currentTarget }) => onDone(isDropped.current ? text : currentTarget.value)}
      />
      <small id={id}>{said}</small>
    </>
  );
}

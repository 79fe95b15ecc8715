import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useBackButton } from './use-back-button';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Its owner sees to it that closing loses nothing, so the dialog need not ask. */
  isGuarded?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. Esc and Back are easy slips, so they ask before dropping what was typed. */
export function Dialog({ title, onClose, wide, isGuarded, children }: DialogProps): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const typedIn = useRef<Element | null>(null);
  const [isAsking, setAsking] = useState(false);

  function dismiss(): void {
    const isTyped = typedIn.current?.isConnected;
    if (isTyped && !isGuarded) setAsking(true);
    else onClose();
  }
  useBackButton(dismiss);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    element.current
      ?.querySelector<HTMLElement>('input:not([type=radio], [type=checkbox]), select')
      ?.focus();
    return () => opener?.focus();
  }, []);
  return (
    <dialog
      ref={element}
      className={wide ? 'wide' : undefined}
      aria-labelledby={titleId}
      onInput={({ target }) => {
        if ((target as Element).closest('dialog') !== element.current) return;
        typedIn.current = (target as Element).closest('form');
      }}
      onReset={() => (typedIn.current = null)}
      onCancel={(event) => {
        if (event.target !== element.current) return;
        event.preventDefault();
        if (event.cancelable) dismiss();
      }}
      onClose={({ target, currentTarget }) => {
        // A browser lets a page refuse Esc only once in a row, and then closes the dialog itself.
        if (target !== element.current) return;
        currentTarget.showModal();
        dismiss();
      }}
    >
      <div className="heading">
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      {children}
      {isAsking && (
        <Question
          title="Drop what you typed?"
          yes="Drop it"
          no="Keep it"
          onYes={onClose}
          onNo={() => setAsking(false)}
        />
      )}
    </dialog>
  );
}

interface QuestionProps {
  title: string;
  yes: string;
  no?: string;
  onYes: () => void;
  onNo: () => void;
  children?: ReactNode;
}

/** Asks before something is dropped. The safe answer comes first. */
export function Question({
  title,
  yes,
  no = 'Cancel',
  onYes,
  onNo,
  children,
}: QuestionProps): ReactElement {
  return (
    <Dialog title={title} onClose={onNo}>
      {children}
      <div className="actions">
        <button type="button" className="primary" onClick={onNo}>
          {no}
        </button>
        <button type="button" className="danger" onClick={onYes}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

interface OpenerProps {
  label: string;
  /** Also the button's full name, where several have one label. */
  title?: string;
  look?: 'primary' | 'quiet' | 'danger';
  wide?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button, and the dialog that it opens. */
export function Opener({ label, title = label, look, wide, children }: OpenerProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        className={look}
        aria-label={title.startsWith(label) ? title : undefined}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close} wide={wide}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from 'react';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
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
      onClose={(event) => event.target === element.current && onClose()}
    >
      <div className="heading">
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      {children}
    </dialog>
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

import { flushSync, useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { Question } from '../dialog';
import { useBackButton } from '../use-back-button';

const LINK_AWAY = 'a[href]:not([target], [download], [href^="#"], [data-leaves-safely])';

interface LeaveWarningProps {
  form?: HTMLFormElement;
  /** Drops what is unsaved, where that is kept outside a form. */
  onDrop?: () => void;
  title?: string;
  /** What leaving would cost. */
  cost?: string;
}

/** While it is shown, a link, Back or a reload asks before it drops what is typed. */
export function LeaveWarning({
  form,
  onDrop,
  title = 'Leave without saving?',
  cost = 'What you changed on this page is not saved yet.',
}: LeaveWarningProps): ReactElement | null {
  const [asking, setAsking] = useState<{ leave: () => void } | null>(null);
  const [isLeaving, setLeaving] = useState(false);
  // In a dialog, Back closes the dialog, which asks for itself.
  useBackButton(
    isLeaving || form?.closest('dialog') ? null : () => setAsking({ leave: () => history.back() }),
  );

  useLayoutEffect(() => {
    if (isLeaving) return;
    function holdLink(event: MouseEvent): void {
      const link = (event.target as Element).closest<HTMLElement>(LINK_AWAY);
      const opensNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!link || opensNewTab || event.defaultPrevented) return;
      event.preventDefault();
      setAsking({ leave: () => link.click() });
    }
    const holdUnload = (event: Event): void => event.preventDefault();
    addEventListener('click', holdLink, { capture: true });
    addEventListener('beforeunload', holdUnload);
    return () => {
      removeEventListener('click', holdLink, { capture: true });
      removeEventListener('beforeunload', holdUnload);
    };
  }, [isLeaving]);

  // A link can lead to this very page.
  useEffect(() => {
    const stay = (): void => setLeaving(false);
    form?.addEventListener('input', stay);
    return () => form?.removeEventListener('input', stay);
  }, [form]);

  function drop(): void {
    // At once, or the leaving would be asked about again.
    flushSync(() => {
      form?.reset();
      onDrop?.();
      setAsking(null);
      setLeaving(true);
    });
    asking?.leave();
  }

  return (
    asking && (
      <Question title={title} yes="Leave" no="Stay" onYes={drop} onNo={() => setAsking(null)}>
        <p>{cost}</p>
      </Question>
    )
  );
}

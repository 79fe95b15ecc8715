import {
  useEffect,
  useRef,
  useState,
  type FormEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { helperCode, isForThisPage } from '../../api/helper-code';
import { hasStatus } from '../../api/read';
import { Dialog, Opener } from '../dialog';
import { ErrorNotice } from '../states';
import { withFieldLabels } from './field-labels';
import { LeaveWarning } from './leave-warning';
import { useTask } from './use-task';

/** A form's fields, read by name. A blank is null. */
export class Values {
  constructor(private readonly data: FormData) {}

  text(name: string): string {
    return this.all(name)[0] ?? '';
  }

  maybe(name: string): string | null {
    return this.text(name).trim() || null;
  }

  number(name: string): number | null {
    return this.maybe(name) === null ? null : Number(this.text(name));
  }

  /** From a field such as "10, 7, 5". */
  numbers(name: string): number[] {
    return this.text(name)
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
  }

  flag(name: string): boolean {
    return this.data.has(name);
  }

  all(name: string): string[] {
    return this.data.getAll(name).filter((value) => typeof value === 'string');
  }
}

interface FormProps {
  submit: string;
  look?: 'primary' | 'danger';
  onSubmit: (values: Values) => unknown;
  onDone?: () => void;
  /** It shows what would be stored, and stores nothing. */
  isPreview?: boolean;
  /** It holds only a sign-in or a few choices, so the page can be left with no question. */
  mayDrop?: boolean;
  children?: ReactNode;
}

export function Form({
  submit,
  look = 'primary',
  onSubmit,
  onDone,
  isPreview,
  mayDrop,
  children,
}: FormProps): ReactElement {
  const { run, isBusy, error } = useTask();
  const [isSaved, setSaved] = useState(false);
  const [unsaved, setUnsaved] = useState<HTMLFormElement | null>(null);
  const focused = useRef<Element | null>(null);
  // A field loses the focus while it is inert.
  useEffect(() => {
    const isLost = !isBusy && document.activeElement === document.body;
    if (isLost) (focused.current as HTMLElement | null)?.focus();
  }, [isBusy]);

  async function send(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    const form = event.currentTarget;
    focused.current = document.activeElement;
    const values = new Values(new FormData(form));
    if (!(await run(() => withFieldLabels(form, () => onSubmit(values))))) return;
    if (isPreview) return;
    setSaved(true);
    setUnsaved(null);
    onDone?.();
  }
  return (
    <form
      onSubmit={(event) => void send(event)}
      onChange={({ currentTarget }) => {
        setSaved(false);
        setUnsaved(currentTarget);
      }}
      onReset={() => setUnsaved(null)}
    >
      {/* Whatever was changed during the save would be taken for saved. */}
      <div inert={isBusy}>{children}</div>
      {unsaved && !mayDrop && <LeaveWarning form={unsaved} />}
      {error && <FormError error={error} submit={submit} />}
      <div className="actions">
        <button className={look} aria-disabled={isBusy}>
          {submit}
        </button>
        <span role="status" className="muted">
          {isBusy ? 'Working…' : isSaved && 'Done.'}
        </span>
      </div>
    </form>
  );
}

export function FormError(props: {
  error: Error;
  submit: string;
  children?: ReactNode;
}): ReactElement {
  const { error, submit, children } = props;
  return (
    <ErrorNotice error={error}>
      {children}
      {isSignInEnded(error) && (
        <p>
          {isForThisPage(helperCode()) ? (
            "Scan a new helper's code on this device"
          ) : (
            <a href="/sign-in" target="_blank">
              Sign in, in a new tab
            </a>
          )}
          . Then come back and press {submit} again.
        </p>
      )}
    </ErrorNotice>
  );
}

/** The forms outside a club or an account are those that sign in, where a 401 means something else. */
function isSignInEnded(error: Error): boolean {
  return hasStatus(error, 401) && /^\/(clubs|tournaments|account|new-club)/.test(location.pathname);
}

interface FormOpenerProps extends Omit<FormProps, 'look' | 'submit'> {
  label: string;
  title?: string;
  submit?: string;
  look?: 'primary' | 'quiet' | 'danger';
}

/** A button that opens a form in a dialog: for an edit, or for asking "are you sure?". */
export function FormOpener({
  label,
  title,
  look,
  submit = label,
  onDone,
  ...form
}: FormOpenerProps): ReactElement {
  return (
    <Opener label={label} title={title} look={look}>
      {(close) => (
        <Form
          {...form}
          submit={submit}
          look={look === 'danger' ? look : 'primary'}
          onDone={() => {
            close();
            onDone?.();
          }}
        />
      )}
    </Opener>
  );
}

interface ActionProps {
  onClick: () => unknown;
  look?: 'primary' | 'quiet' | 'danger';
  label?: string;
  children: ReactNode;
}

/** A button that does its work at once. */
export function Action({ onClick, look, label, children }: ActionProps): ReactElement {
  const { run, isBusy, error, dismiss } = useTask();
  return (
    <>
      <button
        type="button"
        className={look}
        aria-label={label}
        aria-disabled={isBusy}
        onClick={() => void run(onClick)}
      >
        {children}
      </button>
      {error && (
        <Dialog title="That did not work" onClose={dismiss}>
          <ErrorNotice error={error} />
        </Dialog>
      )}
    </>
  );
}

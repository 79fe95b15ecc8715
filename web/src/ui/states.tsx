import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { ApiError } from '../api/client';
import { published } from '../api/published';
import { retryFailedReads, usable, type Reading } from '../api/reading';
import { useShownRead } from '../offline/shown-reads';

const MOST_FAULTS_SHOWN = 200;

export function Loading(): ReactElement {
  return (
    <p className="state" role="status">
      Loading…
    </p>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactElement {
  return <p className="state">{children}</p>;
}

/** What went wrong, with every fault that the server found. */
export function ErrorNotice({
  error,
  children,
}: {
  error: Error;
  children?: ReactNode;
}): ReactElement {
  const faults = error instanceof ApiError ? error.errors : [];
  const isListed = faults.length > 1 || faults.some(({ row }) => row);
  return (
    <div className="notice error" role="alert">
      <p>
        {isListed
          ? `${faults.length === 1 ? 'One thing needs' : `${faults.length} things need`} mending:`
          : error.message}
      </p>
      {isListed && (
        <ul>
          {faults.slice(0, MOST_FAULTS_SHOWN).map(({ sheet, row, column, detail }, index) => {
            const place = [sheet, row && `Row ${row}`, column].filter(Boolean).join(', ');
            return <li key={index}>{place ? `${place}: ${detail}` : detail}</li>;
          })}
        </ul>
      )}
      {children}
    </div>
  );
}

/** The sign-in page, which leads back to the present page afterwards. */
export function signInAddress(): string {
  return `/sign-in?then=${encodeURIComponent(location.pathname)}`;
}

export function SignInLink(): ReactElement {
  return (
    <Link className="button" href={signInAddress()}>
      Sign in
    </Link>
  );
}

interface LoadedProps<Data> {
  from: Reading<Data>;
  /** Shown for an empty list. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ from, empty, children }: LoadedProps<Data>): ReactNode {
  const { error } = from;
  const data = usable(from);
  useShownRead(data !== undefined);
  if (data !== undefined) {
    return empty && Array.isArray(data) && data.length === 0 ? (
      <Empty>{empty}</Empty>
    ) : (
      children(data)
    );
  }
  if (!error) return <Loading />;
  // Whoever came by a link or a helper's code is unlikely to have an account to sign in to.
  if (error instanceof ApiError && /-(link|code)-ended$/.test(error.code))
    return <ErrorNotice error={error} />;
  return (
    <ErrorNotice error={error}>
      {error instanceof ApiError && error.status === 401 ? (
        <SignInLink />
      ) : (
        <button onClick={() => (published ? location.reload() : retryFailedReads())}>
          Try again
        </button>
      )}
    </ErrorNotice>
  );
}

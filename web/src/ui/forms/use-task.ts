import { useState } from 'react';
import { queries } from '../../api/reading';

export interface Task {
  /** Afterwards the page reads again whatever it shows. Says whether the work succeeded. */
  run: (work: () => unknown) => Promise<boolean>;
  isBusy: boolean;
  error: Error | null;
  dismiss: () => void;
}

export function useTask(): Task {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);

  async function run(work: () => unknown): Promise<boolean> {
    if (isBusy) return false;
    setBusy(true);
    setError(null);
    try {
      await work();
      await queries.invalidateQueries();
      return true;
    } catch (thrown) {
      setError(thrown as Error);
      return false;
    } finally {
      setBusy(false);
    }
  }
  return { run, isBusy, error, dismiss: () => setError(null) };
}

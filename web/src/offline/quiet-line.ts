import { delay } from 'es-toolkit';
import { queries } from '../api/reading';

const PAUSE_MS = 3000;

/** For what can wait, so that it takes nothing of a slow line from the page that is opening. */
export async function untilLineIsQuiet(): Promise<void> {
  do await delay(PAUSE_MS);
  while (queries.isFetching() > 0);
}

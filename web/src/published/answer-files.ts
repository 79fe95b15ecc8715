import { ApiError } from '../api/client';
import { tabStorage } from '../storage/browser-storage';

const RELOADED_FOR = 'balut-reloaded-for';

export interface AnswerFile {
  /** By the API's route. */
  answers: Record<string, unknown>;
  /** Only in the club's file: that of each other file, by its name. */
  hashes?: Record<string, string>;
}

const arrived = new Map<string, { hash: string; file: AnswerFile }>();
const loads = new Map<string, Promise<AnswerFile>>();

// Each file is a script that calls this.
Object.assign(window, {
  balutAnswers: (name: string, hash: string, file: AnswerFile) => arrived.set(name, { hash, file }),
});

/** Gives the file only if it has this hash, and so belongs to the publishing that is being read. */
export function loadAnswerFile(name: string, hash: string): Promise<AnswerFile> {
  if (!loads.has(name)) {
    const loading = load(name, hash);
    loads.set(name, loading);
    loading.catch(() => loads.delete(name));
  }
  return loads.get(name)!;
}

async function load(name: string, hash: string): Promise<AnswerFile> {
  await runScript(`answers/${name}.js?v=${hash}`);
  const found = arrived.get(name);
  arrived.delete(name);
  if (found?.hash === hash) return found.file;
  if (!found) {
    const detail = 'These results could not be loaded. Check your connection, and try again.';
    throw new ApiError({ status: 0, code: 'no-answer', detail });
  }
  // The page is most likely an older publishing's. Only once, since an upload may be half done.
  if (tabStorage.get(RELOADED_FOR) !== hash && tabStorage.set(RELOADED_FOR, hash))
    location.reload();
  const detail = 'This site is being replaced by a newer one. Try again in a few minutes.';
  throw new ApiError({ status: 409, code: 'published-again', detail });
}

/** It ends whether or not the script came. */
function runScript(src: string): Promise<void> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = script.onerror = () => resolve(script.remove());
    document.head.append(script);
  });
}

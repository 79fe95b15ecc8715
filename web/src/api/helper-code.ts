import { deviceStorage } from '../storage/browser-storage';
import type { HelperCodeDto } from './schema';

const KEY = 'balut-helper';

/** The helper's code that this device scanned last. */
export interface HelperCode extends Pick<HelperCodeDto, 'name' | 'role'> {
  token: string;
  tournamentId: string;
  /** It is kept even so, for the pages to say what happened. */
  hasEnded?: boolean;
}

export function helperCode(): HelperCode | null {
  return deviceStorage.getJson(KEY);
}

export function workingHelperCode(): HelperCode | null {
  const code = helperCode();
  return code?.hasEnded ? null : code;
}

/** Whether the present page is one of the code's own tournament. */
export function isForThisPage(code: HelperCode | null): code is HelperCode {
  return code !== null && location.pathname.startsWith(`/tournaments/${code.tournamentId}`);
}

export function keepHelperCode(code: HelperCode | null): void {
  if (code) deviceStorage.set(KEY, JSON.stringify(code));
  else deviceStorage.remove(KEY);
}

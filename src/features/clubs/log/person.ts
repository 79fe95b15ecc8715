import type { Caller } from '../../identity/access/caller';

/** Somebody in the log or in a pad's revisions, under the name that they had then. */
export interface Person {
  /** Null for a link or a command, and where an entry of release 0.1.0 left it open. */
  accountId: string | null;
  name: string;
}

const HELPER_MARK = ' (helper)';

/** Only a command writes with no credential. */
export function authorOf(caller: Caller | null): Person {
  if (caller?.kind === 'session') return { accountId: caller.accountId, name: caller.name };
  if (caller?.kind === 'helper') return { accountId: null, name: markAsHelper(caller.name) };
  if (caller?.kind === 'sign-up') return { accountId: null, name: 'The sign-up link' };
  const name = caller?.kind === 'table' ? `Table ${caller.table}'s link` : 'The command line';
  return { accountId: null, name };
}

/** A helper's name is whatever the secretary typed, so it must not pass for an account's. */
export function markAsHelper(name: string): string {
  return name + HELPER_MARK;
}

/** The name that was typed for a helper. Null for anybody else. */
export function helperNameOf({ accountId, name }: Person): string | null {
  return !accountId && name.endsWith(HELPER_MARK) ? name.slice(0, -HELPER_MARK.length) : null;
}

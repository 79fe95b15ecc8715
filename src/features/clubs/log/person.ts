import type { Caller } from '../../identity/access/caller';

/** Somebody in the log or in a pad's revisions, under the name that they had then. */
export interface Person {
  /** Null for a link or a command, and where an entry of release 0.1.0 left it open. */
  accountId: string | null;
  name: string;
}

/** Only a command writes with no credential. */
export function authorOf(caller: Caller | null): Person {
  if (caller?.kind === 'session') return { accountId: caller.accountId, name: caller.name };
  const name = caller?.kind === 'table' ? `Table ${caller.table}'s link` : 'The command line';
  return { accountId: null, name };
}

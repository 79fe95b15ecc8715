import { QueryCache, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { LONGEST_PAGE } from './address';
import { ApiError, isRefusal, refusals } from './client';
import { ownToken } from './credential';
import { published } from './published';
import { isFirstRead, read } from './read';
import type { Answer, Item, Params, Path } from './route-types';
import type { CallerDto } from './schema';

export const queries = new QueryClient({
  queryCache: new QueryCache({
    // Or it would show again when a later read fails for want of a network.
    onError(error, query) {
      if (isRefusal(error)) query.setState({ data: undefined });
    },
  }),
  defaultOptions: {
    queries: {
      // A club's wifi may have no internet, and the browser then calls itself offline.
      networkMode: 'always',
      staleTime: 2000,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isTemporary,
    },
  },
});

/** A function is asked again before each read. */
type Enabled = boolean | (() => boolean);

export type Reading<Data> = UseQueryResult<Data>;

/** What was read before stays in use while the server is out of reach, but not once it refuses. */
export function usable<Data>({ data, error }: Reading<Data>): Data | undefined {
  return isRefusal(error) ? undefined : data;
}

interface ReadQuery<Data> {
  queryKey: unknown[];
  queryFn: () => Promise<Data>;
}

export function readQuery<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
): ReadQuery<Answer<'get', P>> {
  return { queryKey: [path, params], queryFn: () => read(path, params) };
}

export function useRead<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
  enabled: Enabled = true,
): Reading<Answer<'get', P>> {
  return useQuery({ ...readQuery(path, params), enabled });
}

/** Brings what was read up to date with a write's answer, without waiting to read it again. */
export function updateRead<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
  update: (known: Answer<'get', P>) => Answer<'get', P>,
): Answer<'get', P> | undefined {
  return queries.setQueryData<Answer<'get', P>>([path, params], (known) => known && update(known));
}

/** Every page of a list. */
export function useList<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
  enabled: Enabled = true,
  chooseToken?: () => string | null,
): Reading<Item<P>[]> {
  return useQuery({ ...listQuery(path, params, chooseToken), enabled });
}

export function listQuery<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
  chooseToken?: () => string | null,
): ReadQuery<Item<P>[]> {
  async function readAll(): Promise<Item<P>[]> {
    const all: Item<P>[] = [];
    let cursor: string | undefined;
    do {
      const page = (await read(path, { ...params, limit: LONGEST_PAGE, cursor }, chooseToken)) as {
        items: Item<P>[];
        next: string | null;
      };
      all.push(...page.items);
      cursor = page.next ?? undefined;
    } while (cursor);
    return all;
  }
  return { queryKey: [path, params, 'all'], queryFn: readAll };
}

/**
 * A refusal may mean that the visitor's role or the club's address has changed since the page was
 * opened, so the club and the tournament are then read again. Gives the way to stop.
 */
export function reopenOnRefusal(): () => void {
  function reopen(event: Event): void {
    const { method, path } = (event as CustomEvent<{ method: string; path: string }>).detail;
    if (method === 'get' && isFirstRead(path)) return;
    void queries.invalidateQueries(
      { predicate: ({ queryKey }) => isFirstRead(String(queryKey[0])) },
      { cancelRefetch: false },
    );
  }
  refusals.addEventListener('refused', reopen);
  return () => refusals.removeEventListener('refused', reopen);
}

export function retryFailedReads(): void {
  void queries.refetchQueries({
    type: 'active',
    predicate: ({ state }) => state.status === 'error',
  });
}

export function forgetOwnClubs(): void {
  for (const key of ['caller', '/clubs']) void queries.resetQueries({ queryKey: [key] });
}

/** Null for somebody with no credential. */
export function useCaller(): Reading<CallerDto | null> {
  async function identify(): Promise<CallerDto | null> {
    if (published || !ownToken()) return null;
    return read('/sessions/current', {}, ownToken).catch((error: ApiError) => {
      if (error.status === 401) return null;
      throw error;
    });
  }
  return useQuery({ queryKey: ['caller'], queryFn: identify });
}

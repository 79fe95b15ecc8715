import { addressOf } from './address';
import { storedToken } from './credential';
import { forgetEarlyReads, takeEarlyRead } from './early-reads';
import type { Answer, Body, Method, Params, Path } from './route-types';
import type { FaultDto, ProblemDto } from './schema';

const NO_ANSWER = 'The server cannot be reached. Check the wifi, and try again.';

export class ApiError extends Error {
  /** 0 where no answer came. */
  readonly status: number;
  readonly code: string;
  readonly errors: FaultDto[];

  constructor({ status, code, detail, errors = [] }: Omit<ProblemDto, 'title'>) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  /** Whether the same request may well succeed later. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && !error.isTemporary;
}

export interface Options {
  /** By default, the stored credential. */
  token?: string | null;
  ifMatch?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Sends `refused`, with the method and the route, for what was not there or was not allowed. */
export const refusals = new EventTarget();

export async function request(
  method: Method,
  path: string,
  params: object,
  body: unknown,
  options: Options = {},
): Promise<Response> {
  const { token = storedToken(), ifMatch, signal } = options;
  const address = addressOf(path, params);
  if (method !== 'get') forgetEarlyReads();
  const answer =
    takeEarlyRead(token, address, signal) ??
    fetch(address, {
      method: method.toUpperCase(),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(ifMatch && { 'if-match': ifMatch }),
        ...options.headers,
      },
      body: body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body),
      signal,
    });
  const response = await answer.catch(noAnswer);
  if (response.ok) return response;
  // Anything else is from a proxy, or from the wifi's own sign-in page.
  if (!response.headers.get('content-type')?.includes('problem+json')) noAnswer();
  const error = new ApiError((await response.json().catch(noAnswer)) as ProblemDto);
  if (['not-found', 'forbidden'].includes(error.code))
    refusals.dispatchEvent(new CustomEvent('refused', { detail: { method, path } }));
  throw error;
}

function noAnswer(): never {
  throw new ApiError({ status: 0, code: 'no-answer', detail: NO_ANSWER });
}

type Call<M extends Method> = <P extends Path<M>>(
  path: P,
  params: Params<M, P>,
  body?: Body<M, P>,
  options?: Options,
) => Promise<Answer<M, P>>;

function caller<M extends Method>(method: M): Call<M> {
  return async (path, params, body, options) => {
    const response = await request(method, path, params, body, options);
    return (response.status === 204 ? undefined : await response.json().catch(noAnswer)) as never;
  };
}

export const api = {
  get: caller('get'),
  post: caller('post'),
  put: caller('put'),
  patch: caller('patch'),
  delete: caller('delete'),
};

/** Sends `respelt`, with some of the words, for a PDF that could not print them as they are. */
export const downloads = new EventTarget();

/** A plain link cannot carry the credential, so the file is fetched and then handed over. */
export async function download<M extends 'get' | 'post', P extends Path<M>>(
  method: M,
  path: P,
  params: Params<M, P>,
): Promise<void> {
  const response = await request(method, path, params, undefined);
  const file = await fileOf(response);
  const link = document.createElement('a');
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const respelt = response.headers.get('respelt-text')?.split(',').map(decodeURIComponent);
  if (respelt) downloads.dispatchEvent(new CustomEvent('respelt', { detail: respelt }));
}

export async function fileOf(response: Response): Promise<File> {
  const name = /filename="(.*)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  const blob = await response.blob().catch(noAnswer);
  return new File([blob], name ?? 'download', { type: blob.type });
}

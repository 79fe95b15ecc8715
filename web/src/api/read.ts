import { api, ApiError } from './client';
import {
  forgetToken,
  hasViewLinkEnded,
  noteOpenedBy,
  storedToken,
  viewLinkTokens,
} from './credential';
import type { Answer, Params, Path } from './routes';
import type { ClubDto, TournamentDto } from './schema';

const ASK_FOR_A_LINK = "Ask the club's secretary for the new one.";

/** Reads with a credential that this device has, and forgets those that turn out to have ended. */
export async function read<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
  choose = storedToken,
): Promise<Answer<'get', P>> {
  const token = choose();
  try {
    return await readAs(token, path, params);
  } catch (error) {
    if (hasStatus(error, 404) && path in OPENINGS) return readByViewLink(path, params, error);
    if (!hasStatus(error, 401)) throw error;
    if (!token) throw hasViewLinkEnded() ? viewLinkEnded() : error;
    // Another credential may be stored, or the club may be public.
    forgetToken(token);
    return read(path, params, choose);
  }
}

export function viewLinkEnded(): ApiError {
  const detail = `This view link has been replaced, or has ended. ${ASK_FOR_A_LINK}`;
  return new ApiError({ status: 401, code: 'view-link-ended', detail });
}

export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

/** The reads that a club's or a night's pages begin with, and the pages that each opens. */
const OPENINGS: Partial<Record<Path<'get'>, (answer: never) => string[]>> = {
  '/clubs/{slug}': ({ slug }: ClubDto) => [`/clubs/${slug}`],
  '/tournaments/{tournamentId}': ({ id, club }: TournamentDto) => [
    `/tournaments/${id}`,
    `/clubs/${club}`,
  ],
};

async function readAs<P extends Path<'get'>>(
  token: string | null,
  path: P,
  params: Params<'get', P>,
): Promise<Answer<'get', P>> {
  const answer = await api.get(path, params, undefined, { token });
  for (const base of OPENINGS[path]?.(answer) ?? []) noteOpenedBy(base, token);
  return answer;
}

/** To an outsider a club is not there at all, though they may have been given its view link. */
async function readByViewLink<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
  refusal: ApiError,
): Promise<Answer<'get', P>> {
  for (const token of viewLinkTokens()) {
    try {
      return await readAs(token, path, params);
    } catch (error) {
      if (hasStatus(error, 401)) forgetToken(token);
      else if (!hasStatus(error, 404)) throw error;
    }
  }
  if (!hasViewLinkEnded()) throw refusal;
  const detail = `${refusal.message} If you came by its view link, that has ended. ${ASK_FOR_A_LINK}`;
  throw new ApiError({ status: refusal.status, code: refusal.code, detail });
}

import { api, ApiError } from './client';
import {
  forgetToken,
  hasViewLinkEnded,
  noteOpenedBy,
  readingTokens,
  storedToken,
} from './credential';
import { helperCode, isForThisPage } from './helper-code';
import { published } from './published';
import type { Answer, Params, Path } from './route-types';
import type { ClubDto, TournamentDto } from './schema';
import { hasSignUpLinkEnded } from './sign-up-links';

const ASK_FOR_A_LINK = "Ask the club's secretary for the new one.";

/** Reads with a credential that this device has, and forgets those that turn out to have ended. */
export async function read<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
  choose = storedToken,
): Promise<Answer<'get', P>> {
  if (published) return (await published.read(path, params)) as Answer<'get', P>;
  const token = choose();
  try {
    return await readAs(token, path, params);
  } catch (error) {
    if (hasStatus(error, 404) && isFirstRead(path)) return readByViewLink(path, params, error);
    if (!hasStatus(error, 401)) throw error;
    if (!token && isForThisPage(helperCode())) throw helperCodeEnded();
    if (!token && hasSignUpLinkEnded()) throw signUpLinkEnded();
    if (!token)
      throw hasViewLinkEnded() ? viewLinkEnded() : withDetail(error, FIRST_READS[path]?.toStranger);
    // Another credential may be stored, or the club may be public.
    forgetToken(token);
    return read(path, params, choose);
  }
}

export function viewLinkEnded(): ApiError {
  const detail = `This view link has been replaced, or has ended. ${ASK_FOR_A_LINK}`;
  return new ApiError({ status: 401, code: 'view-link-ended', detail });
}

export function signUpLinkEnded(): ApiError {
  const detail = `This sign-up link has been replaced, or its night is over. ${ASK_FOR_A_LINK}`;
  return new ApiError({ status: 401, code: 'sign-up-link-ended', detail });
}

export function helperCodeEnded(): ApiError {
  const detail = "This helper's code has ended. Ask the secretary for a new one.";
  return new ApiError({ status: 401, code: 'helper-code-ended', detail });
}

export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

/** The server answers what is hidden just as what is absent, so its words cover both. */
interface FirstRead {
  pagesOf: (answer: never) => string[];
  toStranger: string;
  toOutsider: string;
}

/** The reads that a club's or a tournament's pages begin with. */
const FIRST_READS: Partial<Record<Path<'get'>, FirstRead>> = {
  '/clubs/{slug}': {
    pagesOf: ({ slug }: ClubDto) => [`/clubs/${slug}`],
    toStranger:
      "The club may be for its members only, or its address may have changed. Sign in, or ask the club's secretary for a link.",
    toOutsider:
      "Its address may have changed, or you may no longer be a member. The club's secretary can tell you which.",
  },
  '/tournaments/{tournamentId}': {
    pagesOf: ({ id, club }: TournamentDto) => [`/tournaments/${id}`, `/clubs/${club}`],
    toStranger:
      "The night may be for its club's members only, or it may have been deleted. Sign in, or ask the club's secretary for a link.",
    toOutsider:
      "The night may have been deleted, or you may no longer be a member of its club. The club's secretary can tell you which.",
  },
};

export function isFirstRead(path: string): boolean {
  return path in FIRST_READS;
}

function withDetail({ status, code, message }: ApiError, detail = message): ApiError {
  return new ApiError({ status, code, detail });
}

async function readAs<P extends Path<'get'>>(
  token: string | null,
  path: P,
  params: Params<'get', P>,
): Promise<Answer<'get', P>> {
  const answer = await api.get(path, params, undefined, { token });
  for (const base of FIRST_READS[path]?.pagesOf(answer) ?? []) noteOpenedBy(base, token);
  return answer;
}

/** To an outsider a club is not there at all, though they may have been given its view link. */
async function readByViewLink<P extends Path<'get'>>(
  path: P,
  params: Params<'get', P>,
  refusal: ApiError,
): Promise<Answer<'get', P>> {
  for (const token of readingTokens()) {
    try {
      return await readAs(token, path, params);
    } catch (error) {
      if (hasStatus(error, 401)) forgetToken(token);
      else if (!hasStatus(error, 404)) throw error;
    }
  }
  if (hasSignUpLinkEnded()) throw signUpLinkEnded();
  const causes = FIRST_READS[path]!.toOutsider;
  const ofLink = `If you came by its view link, that has ended. ${ASK_FOR_A_LINK}`;
  throw withDetail(refusal, hasViewLinkEnded() ? `${causes} ${ofLink}` : causes);
}

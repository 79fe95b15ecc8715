import { listQuery, queries, readQuery } from '../api/reading';
import type { ClubDto } from '../api/schema';
import { shownSeason } from '../api/shown-season';
import { untilLineIsQuiet } from './quiet-line';

const RECENT = { staleTime: 60_000 };

/** So that the home and the Shield are kept, whichever of the club's pages was opened. */
export async function readShieldAhead({ slug, today }: ClubDto): Promise<void> {
  await untilLineIsQuiet();
  // Elsewhere the reads might go with another credential, or with none.
  if (!/^\/(clubs|tournaments)\//.test(location.pathname)) return;
  await queries.fetchQuery({ ...readQuery('/clubs/{slug}/home', { slug }), ...RECENT });
  const seasons = await queries.fetchQuery({
    ...listQuery('/clubs/{slug}/seasons', { slug }),
    ...RECENT,
  });
  const seasonId = shownSeason(seasons, today, '')?.id;
  if (!seasonId) return;
  await queries.fetchQuery({
    ...readQuery('/seasons/{seasonId}/standings', { seasonId }),
    ...RECENT,
  });
}

import type { SeasonDto } from './schema';

/** Of seasons with the latest first: the one that the address names, or else the last that has begun. */
export function shownSeason(
  seasons: SeasonDto[],
  today: string,
  query: string | URLSearchParams,
): SeasonDto | undefined {
  const asked = new URLSearchParams(query).get('season');
  return (
    seasons.find(({ id }) => id === asked) ??
    seasons.find(({ startsOn }) => startsOn <= today) ??
    seasons[seasons.length - 1]
  );
}

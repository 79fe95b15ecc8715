// The pages import this file, so it stays small.

/** A team that had no rival does not make it one. */
export function isTeamEvent({ teams }: { teams: unknown[] }): boolean {
  return teams.length > 1;
}

import { sortBy, uniqBy } from 'es-toolkit';
import { MOST_PLACINGS } from '../../../../tournaments/away/away.dto';
import { placingsIn, placingsInWords } from '../../read/lists/placings-text';
import type { ResultRow } from '../../read/result-rows';

// The hosts' export with rows deleted must not make a winner of the best who is left.

/** The first row of each player who has a Place, best first. */
function placedRows(rows: ResultRow[]): ResultRow[] {
  const placed = rows.filter(({ place }) => place);
  return sortBy(
    uniqBy(placed, ({ name, club }) => `${name}\n${club}`),
    ['place'],
  );
}

/** What shows that an export has lost rows. Null where nothing does. */
export function signOfCutting(rows: ResultRow[]): string | null {
  const inAll = rows.find(({ rowsInAll }) => rowsInAll)?.rowsInAll;
  if (inAll) return rows.length < inAll ? `it has ${rows.length} of their ${inAll} rows` : null;
  const gap = placedRows(rows).findIndex(({ place }, index) => place! > index + 1);
  return gap < 0 ? null : `nobody in it has Place ${gap + 1}`;
}

export function cutDownFault(sign: string): string {
  return `This is only part of the hosts' results: ${sign}. Ranked alone, it could name the wrong winner. Import their file as they sent it, or keep only your own players' rows, which make an away match.`;
}

/** For rows that are all of our own players. Gives the note that says so. */
export function readAsAwayMatch(rows: ResultRow[], hosts: string): string {
  // In the export of an away match, the places are only among those who went.
  const isPlaced = !rows.some(({ awayAt }) => awayAt) && takePlacings(rows);
  for (const row of rows) {
    Object.assign(row, { awayAt: row.awayAt ?? hosts, resultsFrom: undefined });
    if (!isPlaced) row.ourPlacing = undefined;
  }
  const next = isPlaced
    ? 'Our placings are those in the file.'
    : 'Edit the night to give our placing.';
  return `The file has only our own players, so it is read as an away match at ${rows[0]!.awayAt}. ${next}`;
}

/** Our teams' places and any player's win, or with no teams the players' places. */
function takePlacings(rows: ResultRow[]): boolean {
  const inTeams = uniqBy(
    rows.filter(({ team, teamPlace }) => team && teamPlace),
    ({ team }) => team,
  );
  const teams = sortBy(
    inTeams.map(({ team, teamPlace }) => ({ ...placingsIn(teamPlace!)![0]!, team })),
    ['place'],
  ).slice(0, MOST_PLACINGS);
  const players = placedRows(rows)
    .filter(({ place }) => teams.length === 0 || place === 1)
    .slice(0, MOST_PLACINGS - teams.length);
  for (const row of players) row.playerPlacing = String(row.place);
  if (teams.length > 0) rows[0]!.ourPlacing ??= placingsInWords(teams);
  return teams.length + players.length > 0;
}

import { uniq } from 'es-toolkit';
import { Problem } from '../../../../../platform/http/problem';
import { nameKey } from '../../../../players/name-keys';
import type { ResultsQueryDto } from '../../imports.dto';
import type { ImportPreviewDto } from '../../preview.dto';
import type { Faults } from '../../read/faults';
import { PLACINGS_EXAMPLE, placingsIn } from '../../read/lists/placings-text';
import type { FileTournament } from '../file-tournaments';

/** A trophy's file of our own players alone would make one of them its winner. */
export function awayQuestion([only, another]: FileTournament[]): ImportPreviewDto['away'] {
  if (!only?.trophy || another || only.awayAt || only.resultsFrom || only.isVisit) return null;
  const rows = [...only.entrants.values()].flatMap((entrant) => entrant.rows);
  const [clubs, teams] = (['club', 'team'] as const).map((side) =>
    uniq(rows.map((row) => nameKey(row[side] ?? ''))),
  ) as [string[], string[]];
  if (clubs.length > 1) return null;
  const isOneTeam = teams.length === 1 && teams[0] !== '';
  return clubs[0] || isOneTeam ? 'likely' : 'possible';
}

/** Reads the query's `awayAt` and `placing` as though the file's one night had those columns. */
export function takeAwaySettings(
  [only, another]: FileTournament[],
  { awayAt, placing }: ResultsQueryDto,
  faults: Faults,
): void {
  if (placing && !awayAt) throw Problem.invalidField('awayAt', 'A placing needs the hosts.');
  if (placing && !placingsIn(placing)) {
    throw Problem.invalidField('placing', `The placing must be such as: ${PLACINGS_EXAMPLE}.`);
  }
  if (!awayAt || !only) return;
  if (another || only.isVisit) {
    const reason = another
      ? 'The file has several nights. Say which were away in a column headed Away At.'
      : "The file has other clubs' players, so it is the whole event and needs no placing of ours.";
    return faults.add({ reason });
  }
  only.awayAt ??= { ...only.first, awayAt };
  if (placing) only.ourPlacing ??= { ...only.first, ourPlacing: placing };
}

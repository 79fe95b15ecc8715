import { countBy, groupBy, maxBy, sortBy } from 'es-toolkit';
import { measureOf } from '../../../domain/ranking/result';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import type { Table } from '../../../platform/sheets/sheet';
import { inSlices } from '../../../platform/threads/in-slices';
import { nameKey } from '../../players/name-keys';
import { loadEntrants } from '../../tournaments/entries/entrants';
import { withHostsClub } from '../../tournaments/entries/sides';
import {
  loadPlayedTournaments,
  resultsOf,
  type PlayedTournament,
} from '../../tournaments/play/results';
import { loadTournament } from '../../tournaments/tournament-store';
import { Tournament } from '../../tournaments/tournament.entity';
import { countedName } from '../import/plan/clubs/file-clubs';
import { nameWithClub } from '../import/plan/clubs/visitor-names';
import { placingsInWords } from '../import/read/lists/placings-text';
import { tournamentLabels } from '../tournament-labels';
import { ResultColumns } from './result-columns';
import { entrantsOf, resultLines, type Entrant } from './result-lines';

/** It has no Member No, Guest, Season or Shield, which are the hosts' own business. */
const ORDER = [
  ...(['Date', 'Tournament', 'Place', 'Player', 'Club', 'Team', 'Team Place'] as const),
  ...(['Ranked On', 'In Stage'] as const),
  ...(['Game', 'Score', 'Games', 'Total', 'Points', 'Baluts Thrown'] as const),
  ...(['Penalty or Bonus', 'Reason', 'Throw-off', 'Team Throw-off', 'Withdrew After'] as const),
  ...(['Trophy', 'Rule Set', 'Games Planned', 'Team Size', 'Cuts', 'Results From'] as const),
  ...(['Away At', 'Our Placing', 'Player Placing', 'Variation', 'Rows In All'] as const),
];

export interface LoadedEvent {
  played: PlayedTournament;
  label: string;
  entered: Entrant[];
}

export async function loadEvent(db: Db, id: string): Promise<LoadedEvent> {
  const { clubId, date } = await loadTournament(db, id);
  const [played] = await loadPlayedTournaments(db, [id]);
  if (played!.cards.length === 0) throw Problem.conflict('no-results', 'There are no results yet.');
  const label = tournamentLabels(await db.findBy(Tournament, { clubId, date, cancelled: false }));
  return { played: played!, label: label.get(id)!, entered: await loadEntrants(db, id) };
}

/** One event in full, for another club to import. The players come in the order of the standings. */
export function eventTable(
  { played, label, entered }: LoadedEvent,
  clubName: string,
): Promise<Table> {
  const results = resultsOf(played);
  const standings = new Map(results.players.map((row, index) => [row.playerId, { ...row, index }]));
  const entrants = withHostsClub(entrantsOf(played, entered), clubName);
  const names = namesApart(entrants);
  const ofEvent = {
    Tournament: label,
    'Games Planned': played.tournament.games,
    'Results From': clubOfMembers(entrants) ?? clubName,
  };
  const inOrder = sortBy(entrants, [({ playerId }) => standings.get(playerId)?.index ?? Infinity]);

  const columns = new ResultColumns(ORDER, ['Club', 'Team', 'Game', 'Score']);
  const teamPlaces = new Map<string | null, string>(
    results.teams.map(({ team, rank }, _, { length }) => [
      team,
      placingsInWords([{ team: null, place: rank, of: length > 1 ? length : null }]),
    ]),
  );
  const lines = resultLines(played, results, inOrder, ({ playerId, team }) => {
    const standing = standings.get(playerId);
    const placing = standing && { Place: standing.rank, 'Ranked On': measureOf(standing) };
    const own = { Player: names.get(playerId)!, 'Team Place': teamPlaces.get(team) ?? null };
    return { ...ofEvent, ...placing, ...own };
  });
  // In every row, so that whichever are kept show that others were deleted.
  columns.add(lines.map((line) => ({ ...line, 'Rows In All': lines.length })));
  return inSlices(columns.table());
}

/** The hosts may have entered their members under a short name. */
function clubOfMembers(entrants: Entrant[]): string | undefined {
  const clubs = entrants.flatMap(({ guest, club }) => (guest ? [] : club!));
  const counts = countBy(clubs, (club) => `club ${club}`);
  return maxBy(clubs, (club) => counts[`club ${club}`]!);
}

/** Namesakes of one club are counted in the order of their ids, as on a PDF. */
function namesApart(entrants: Entrant[]): Map<string, string> {
  const keyOf = ({ name, club }: Entrant): string => `${nameKey(name)}\n${nameKey(club ?? '')}`;
  const taken = new Set(entrants.map(keyOf));
  // At Hill, our guest "Ann Lee (Hill)" is Ann Lee.
  const asAtHome = entrants.map((entrant) => {
    const bare = { ...entrant, name: entrant.name.replace(/ \(.*\)$/, '') };
    return nameWithClub(bare) === entrant.name && !taken.has(keyOf(bare)) ? bare : entrant;
  });
  return new Map(
    Object.values(groupBy(asAtHome, keyOf)).flatMap((alike) =>
      sortBy(alike, ['playerId']).map(({ playerId, name }, index) => [
        playerId,
        alike.length > 1 ? countedName(name, index + 1, alike.length) : name,
      ]),
    ),
  );
}

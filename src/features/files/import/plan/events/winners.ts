import { winnersAmong } from '../../../../../domain/ranking/away';
import { rankPlay, type Ranking } from '../../../../../domain/ranking/rank-play';
import type { Db } from '../../../../../platform/database/database';
import { loadResults } from '../../../../tournaments/play/results';
import type { Tournament } from '../../../../tournaments/tournament.entity';
import type { Faults } from '../../read/faults';
import { placingsIn } from '../../read/lists/placings-text';
import type { FileTournament } from '../file-tournaments';
import { nightInWords } from '../night-details';
import type { PlannedTournament } from '../plan';
import { playIn } from './file-throw-offs';

const MOST_NAMED = 10;

function rankFile(inFile: FileTournament, planned: PlannedTournament): Ranking {
  const { tournament, entries, changedEntries, absences } = planned;
  const play = playIn(inFile, tournament, [...entries, ...changedEntries], absences);
  return rankPlay({ ...play, throwOffs: tournament.throwOffs });
}

/** However an export was changed, it makes no winner whom its own places deny. */
export function checkWinners(
  inFile: FileTournament,
  planned: PlannedTournament,
  faults: Faults,
): void {
  const rows = [...inFile.entrants.values()].flatMap((entrant) => entrant.rows);
  if (planned.tournament.away || !rows.some(({ place, teamPlace }) => place ?? teamPlace)) return;
  const { players, teams } = rankFile(inFile, planned);
  const advice = 'Import the file as the hosts sent it, or ask them for a corrected one.';
  for (const { playerId } of winnersAmong(planned.tournament, players)) {
    const denial = inFile.entrants.get(playerId)!.rows.find(({ place = 1 }) => place > 1);
    if (!denial) continue;
    const detail = `These rows would make ${denial.name} the winner, but the file's Place is ${denial.place}.`;
    faults.at(denial.line, 'Place', `${detail} ${advice}`);
  }
  const winning = new Set(winnersAmong(planned.tournament, teams).map(({ team }) => team));
  const denial = rows.find(
    ({ team, teamPlace = '1' }) =>
      team && winning.has(team) && placingsIn(teamPlace)![0]!.place > 1,
  );
  if (!denial) return;
  const detail = `These rows would make ${denial.team} the winners, but the file's Team Place is ${denial.teamPlace}.`;
  faults.at(denial.line, 'Team Place', `${detail} ${advice}`);
}

/** For a correction: a sentence for the winning team, and one for the winner, where it changes. */
export async function changedWinners(
  db: Db,
  inFile: FileTournament,
  planned: PlannedTournament,
): Promise<string[]> {
  const { tournament, before } = planned;
  const [was, is] = [await loadResults(db, before!), rankFile(inFile, planned)];
  const names = new Map(was.cards.map(({ playerId, name }) => [playerId, name]));
  for (const [playerId, { player }] of inFile.entrants) names.set(playerId, player.name);
  const inWords = (winners: string[]): string =>
    winners.toSorted().slice(0, MOST_NAMED).join(' and ') || 'nobody';
  const winnersOf = (night: Tournament, { teams, players }: Ranking): string[] => [
    inWords(winnersAmong(night, teams).map(({ team }) => team)),
    inWords(winnersAmong(night, players).map(({ playerId }) => names.get(playerId)!)),
  ];
  const [from, to] = [winnersOf(before!, was), winnersOf(tournament, is)];
  return ['winning team', 'winner'].flatMap((title, index) =>
    from[index] === to[index]
      ? []
      : `This changes the ${title} of ${nightInWords(tournament)}, from ${from[index]} to ${to[index]}.`,
  );
}

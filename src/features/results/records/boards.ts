import { groupBy } from 'es-toolkit';
import { nameKey } from '../../players/name-keys';
import { timeOf, yearInWords } from '../past-winners/board-year';
import type { NamedPastWinner } from '../past-winners/past-winner-store';
import { trophyKey } from '../past-winners/trophy-names';
import { Wins } from '../past-winners/wins';
import type { BoardDto, BoardLineDto, ShieldYearDto, TrophyDto } from './records.dto';

const BLANK_LINE = {
  label: null,
  seasonId: null,
  season: null,
  tournamentId: null,
  date: null,
  decided: true,
  teams: [],
};

/** One list for the Shield and for each trophy, of those whom the results give and those typed. */
export function boardsOf(
  shields: ShieldYearDto[],
  trophies: TrophyDto[],
  pastWinners: NamedPastWinner[],
): BoardDto[] {
  const boards = new Map<string, BoardDto>();
  function linesOf(trophy: string | null): BoardLineDto[] {
    const key = trophyKey(trophy);
    if (!boards.has(key)) boards.set(key, { trophy, lines: [] });
    return boards.get(key)!.lines;
  }

  for (const line of shields) linesOf(null).push({ ...BLANK_LINE, ...line });
  for (const { trophy, years } of trophies) {
    for (const line of years) linesOf(trophy).push({ ...BLANK_LINE, ...line });
  }
  const unlisted = withoutListed(pastWinners, [...boards.values()]);
  for (const joint of Object.values(groupBy(unlisted, lineKey))) {
    linesOf(joint[0]!.trophy).push(pastLine(joint));
  }
  return [...boards.values()]
    .map(({ trophy, lines }) => ({ trophy, lines: lines.toSorted(latestFirst) }))
    .sort((a, b) => (a.trophy ?? '').localeCompare(b.trophy ?? '', 'en'));
}

/** Leaves out whom the results give for that trophy and year, and repeats that a merge or a link made. */
function withoutListed(pastWinners: NamedPastWinner[], boards: BoardDto[]): NamedPastWinner[] {
  const listed = new Wins();
  for (const { trophy, lines } of boards) {
    for (const { year, winners, teams } of lines) {
      const sides = teams.map((name) => ({ name, playerId: null }));
      for (const { name, playerId } of [...winners, ...sides])
        listed.add({ trophy, year, label: null, name, shownName: name, playerId });
    }
  }
  const linkedFirst = pastWinners.toSorted((a, b) => Number(!a.playerId) - Number(!b.playerId));
  const unlisted = new Set<NamedPastWinner>();
  for (const winner of linkedFirst) {
    if (listed.has(winner)) continue;
    listed.add(winner);
    unlisted.add(winner);
  }
  return pastWinners.filter((winner) => unlisted.has(winner));
}

/** Within a year, those that results give keep their order, and come first. */
function latestFirst(a: BoardLineDto, b: BoardLineDto): number {
  const isPast = (line: BoardLineDto): number => Number(!line.seasonId && !line.tournamentId);
  return b.year - a.year || isPast(a) - isPast(b) || timeOf(b) - timeOf(a);
}

function lineKey(winner: NamedPastWinner): string {
  return `${trophyKey(winner.trophy)}\n${nameKey(yearInWords(winner))}`;
}

function pastLine(joint: NamedPastWinner[]): BoardLineDto {
  const { year, label } = joint[0]!;
  const winners = joint.map(({ playerId, shownName }) => ({ playerId, name: shownName }));
  return { ...BLANK_LINE, year, label, winners };
}

import { pick } from 'es-toolkit';
import { holdersOf, ScoreMarks, Totals, type Mark } from '../../../domain/ranking/all-time';
import type { Pausing } from '../../../domain/ranking/shield';
import { nameKey } from '../../players/name-keys';
import type { ClubHistory } from '../club-history/club-histories';
import { isSettled, type RankedTournament } from '../club-history/ranked-tournament';
import { winnersOf } from '../club-history/winners';
import type { BoardWinnerDto, NightDto } from '../records/records.dto';
import type { AllTimeRecordDto, AllTimeRecordsDto } from './all-time.dto';
import { winsOfPeople } from './trophies';

interface Contest {
  kind: AllTimeRecordDto['kind'];
  marks: Iterable<Mark>;
  leastGames?: number;
}

interface UnderRules {
  /** The latest tournament's, which name them. */
  rules: RankedTournament['rules'];
  scores: ScoreMarks;
}

/** The records are the club's own, so nothing that was played as a guest sets one. */
export function* allTimeRecordsOf(history: ClubHistory): Pausing<AllTimeRecordsDto> {
  const settled = history.tournaments.filter(isSettled);
  const people = new Map<string, BoardWinnerDto>();
  const [wins, nights] = [new Totals(), new Totals()];
  const byScoring = new Map<string, UnderRules>();
  let games = 0;
  for (const tournament of settled) {
    const { summary, rules, scoring, length, players } = tournament;
    for (const place of players) {
      people.set(place.playerId, place);
      games += place.games;
    }
    const members = players.filter(({ guest }) => !guest);
    for (const { playerId } of members) nights.add(playerId);
    const firsts = new Set(winnersOf(tournament).players.map(({ playerId }) => playerId));
    for (const { playerId } of members) if (firsts.has(playerId)) wins.add(playerId);
    const scores = byScoring.get(scoring)?.scores ?? new ScoreMarks();
    scores.add(summary.id, length, members);
    byScoring.set(scoring, { rules, scores });
    yield;
  }
  const players = people.size;

  const [shields, trophies] = [new Totals(), new Totals()];
  for (const { playerId, name, guest, won } of winsOfPeople(history).reverse()) {
    const holder = playerId ?? `named ${nameKey(name)}`;
    people.set(holder, { playerId, name });
    if (!guest) (won.trophy === null ? shields : trophies).add(holder);
  }
  const overall = recordsOf(history, people, [
    { kind: 'most-shields', marks: shields.values() },
    { kind: 'most-trophies', marks: trophies.values() },
    { kind: 'most-wins', marks: wins.values() },
    { kind: 'most-nights', marks: nights.values() },
  ]);

  const byRules: AllTimeRecordsDto['byRules'] = [];
  const mostPlayedFirst = [...byScoring.values()].sort((a, b) => b.scores.games - a.scores.games);
  for (const { rules, scores } of mostPlayedFirst) {
    yield;
    const records = recordsOf(history, people, contestsOf(scores));
    if (records.length === 0) continue;
    byRules.push({ ruleSet: rules.id, ruleSetName: rules.name, measure: rules.measure, records });
  }
  const since = settled[0]?.summary.date ?? null;
  return { nights: settled.length, games, players, since, overall, byRules };
}

function contestsOf(scores: ScoreMarks): Contest[] {
  return [
    { kind: 'best-game', marks: scores.bestGames.values() },
    { kind: 'best-night', marks: scores.bestTournaments.values() },
    { kind: 'best-average', ...scores.averages() },
    { kind: 'most-baluts', marks: scores.baluts.values().filter(({ figure }) => figure > 0) },
  ];
}

function recordsOf(
  { byId }: ClubHistory,
  people: Map<string, BoardWinnerDto>,
  contests: Contest[],
): AllTimeRecordDto[] {
  const records = contests.map(({ kind, marks, leastGames = null }) => ({
    kind,
    leastGames,
    holders: holdersOf(marks).map(({ holder, tournamentId, ...mark }) => ({
      ...pick(people.get(holder)!, ['playerId', 'name']),
      ...mark,
      night: tournamentId === null ? null : toNightDto(byId.get(tournamentId)!),
    })),
  }));
  return records.filter(({ holders }) => holders.length > 0);
}

function toNightDto({ summary }: RankedTournament): NightDto {
  return { tournamentId: summary.id, tournament: summary.name, date: summary.date };
}

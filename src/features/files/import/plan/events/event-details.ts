import { randomUUID } from 'node:crypto';
import { sortBy } from 'es-toolkit';
import { MOST_ADJUSTMENTS, type Adjustment } from '../../../../../domain/ranking/adjustments';
import type { Away, Placing } from '../../../../../domain/ranking/away';
import { splitBy } from '../../../../../domain/ranking/check-cuts';
import { stageOfGame, stagesOf, type Format } from '../../../../../domain/ranking/stages';
import { MOST_PLACINGS } from '../../../../tournaments/away/away.dto';
import type { Tournament } from '../../../../tournaments/tournament.entity';
import type { Faults } from '../../read/faults';
import { cutsIn } from '../../read/lists/cuts-text';
import { placingsIn } from '../../read/lists/placings-text';
import type { FileEntrant, FileTournament } from '../file-tournaments';
import type { Absence } from '../plan';

/** How a tournament is played and ranked, beside its cards. */
export type Terms = Pick<Tournament, 'cuts' | 'cutsBy' | 'teamSize' | 'away'>;

/** Those that the file gives. */
export function termsOf(inFile: FileTournament): Partial<Terms> {
  const away = awayOf(inFile);
  return {
    ...(inFile.cuts && cutsIn(inFile.cuts.cuts)),
    ...(inFile.teamSize && { teamSize: inFile.teamSize.teamSize }),
    ...(away && { away }),
  };
}

function awayOf({ awayAt, ourPlacing, entrants, isVisit }: FileTournament): Away | null {
  if (!awayAt) return null;
  const ofSides = (placingsIn(ourPlacing?.ourPlacing ?? '') ?? []).map((placing): Placing => ({
    ...placing,
    playerId: null,
  }));
  const ofPlayers = [...entrants].flatMap(([playerId, { rows }]): Placing[] => {
    const text = rows.find((row) => row.playerPlacing)?.playerPlacing;
    return text ? [{ ...placingsIn(text)![0]!, playerId }] : [];
  });
  // Another club's placings at its away match are not ours.
  const placings = isVisit ? [] : sortBy([...ofSides, ...ofPlayers], ['place']);
  return { host: awayAt.awayAt, placings };
}

/** One with no Game is of the player's last. */
export function adjustmentsIn({ entrants }: FileTournament): Adjustment[] {
  return [...entrants].flatMap(([playerId, { rows, cards }]) =>
    rows.flatMap(({ adjustment, game = Math.max(1, ...cards.map((card) => card.game)) }) =>
      adjustment ? [{ id: randomUUID(), playerId, game, ...adjustment }] : [],
    ),
  );
}

/** Those who reached a later stage than their cards show. */
export function absencesIn({ entrants }: FileTournament, format: Format): Absence[] {
  if (format.cuts.length === 0) return [];
  const stages = stagesOf(format);
  const stageOf = (games: number[]): number => stageOfGame(format.cuts, Math.max(0, ...games));
  return [...entrants].flatMap(([playerId, { rows, cards }]): Absence[] => {
    const reached = stageOf(rows.flatMap(({ isInStage, game }) => (isInStage && game) || []));
    const isShown = reached <= stageOf(cards.map(({ game }) => game));
    if (isShown) return [];
    const game = stages[reached]!.fromGame;
    // Only having retired keeps one who has withdrawn in a later stage.
    const hasWithdrawn = rows.some(({ lastGame = game }) => lastGame < game);
    return [{ playerId, game, status: hasWithdrawn ? 'retired' : 'absent' }];
  });
}

/** Of the games that the file has played or planned, or that its cuts need. */
export function gamesOf(inFile: FileTournament, cuts: Format['cuts']): number {
  let games = Math.max(inFile.gamesPlanned?.gamesPlanned ?? 1, (cuts.at(-1)?.afterGame ?? 0) + 1);
  for (const { cards } of inFile.entrants.values()) {
    for (const card of cards) games = Math.max(games, card.game + card.games - 1);
  }
  return games;
}

/** One stray cell would make a second night of its row, and leave the first ranked without it. */
export function checkOneEvent(tournaments: FileTournament[], faults: Faults): void {
  const [first, second] = tournaments.filter(({ resultsFrom }) => resultsFrom);
  if (!first || !second) return;
  const detail = `An event's export holds one night, but this row's date, name or rules are not those of row ${first.first.line.number}.`;
  faults.at(second.first.line, 'Tournament', detail);
}

/** Holds the file against the tournament as it would be. */
export function checkDetails(inFile: FileTournament, tournament: Tournament, faults: Faults): void {
  const { first, entrants, ourPlacing, awayAt } = inFile;
  if (tournament.adjustments.length > MOST_ADJUSTMENTS) {
    const detail = `A night has ${MOST_ADJUSTMENTS} penalties and bonuses at most.`;
    faults.at(first.line, 'Penalty or Bonus', detail);
  }
  if ((tournament.away?.placings.length ?? 0) > MOST_PLACINGS) {
    faults.at(first.line, 'Our Placing', `An away match has ${MOST_PLACINGS} placings at most.`);
  }
  if (ourPlacing && !awayAt) {
    faults.at(ourPlacing.line, 'Away At', 'A placing needs the hosts, under Away At.');
  }
  for (const entrant of entrants.values()) checkEntrant(entrant, tournament, faults);
}

function checkEntrant({ rows, cards }: FileEntrant, tournament: Tournament, faults: Faults): void {
  for (const card of cards) {
    const cut = splitBy(tournament.cuts, card);
    if (!cut) continue;
    const detail = `The night has a cut after game ${cut.afterGame}, so it needs each game's score, and not a total.`;
    faults.at(card.line, card.column, detail);
  }
  for (const { line, playerPlacing } of tournament.away ? [] : rows) {
    if (playerPlacing) faults.at(line, 'Away At', 'A placing needs the hosts, under Away At.');
  }
}

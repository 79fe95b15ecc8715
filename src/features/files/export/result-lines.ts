import { groupBy } from 'es-toolkit';
import type { Adjustment } from '../../../domain/ranking/adjustments';
import type { CountedCard } from '../../../domain/ranking/result';
import { stageName } from '../../../domain/ranking/stage-names';
import { stageOfGame, stagesOf, type ContenderKind } from '../../../domain/ranking/stages';
import { standardRuleSet } from '../../../domain/rules/standard-rule-sets';
import type { Cell } from '../../../platform/sheets/sheet';
import type { Entry } from '../../tournaments/entries/entry.entity';
import type { PlayedTournament, Results } from '../../tournaments/play/results';
import type { Heading } from '../import/layout/line';
import { NIL } from '../import/layout/words/figures';
import { cutsInWords } from '../import/read/lists/cuts-text';
import { placingsInWords } from '../import/read/lists/placings-text';
import { variationAsText } from '../import/read/lists/variation-text';

/** The import does not read the last, which is for people. */
export type ResultHeading = Heading | 'Ranked On';
export type ResultCells = Partial<Record<ResultHeading, Cell>>;

export type Entrant = Pick<Entry, 'playerId' | 'guest' | 'team' | 'club'> & { name: string };

/**
 * Those who have a card, in order of name. Then those of `others` who have none, and yet bear on the
 * results: by keeping a team in, by a place in a stage, or by a placing.
 */
export function entrantsOf(
  { tournament, cards, entrants }: PlayedTournament,
  others: Entrant[],
): Entrant[] {
  const withCards = new Map<string, Entrant>(cards.map((card) => [card.playerId, card]));
  const inStages = entrants.filter(
    ({ team, lastSeated }) => team !== null || stageOfGame(tournament.cuts, lastSeated) > 0,
  );
  const placings = tournament.away?.placings ?? [];
  const bearing = new Set([...inStages, ...placings].map(({ playerId }) => playerId));
  const cardless = others.filter(
    ({ playerId }) => bearing.has(playerId) && !withCards.has(playerId),
  );
  return [...withCards.values(), ...cardless];
}

/** All that an import needs to rank a tournament as it is ranked here, a row at a time. */
export function resultLines(
  played: PlayedTournament,
  results: Results,
  entrants: Entrant[],
  cellsOf: (entrant: Entrant) => ResultCells,
): ResultCells[] {
  const { rules, away } = played.tournament;
  const ofEvent = eventCells(played, results);
  const rowsOf = playerRows(played, results);
  const lines = entrants.flatMap((entrant) => {
    const placing = away?.placings.filter(({ playerId }) => playerId === entrant.playerId) ?? [];
    const own = {
      ...{ Player: entrant.name, Team: entrant.team, Club: entrant.club },
      'Player Placing': placingsInWords(placing) || null,
    };
    const shared = { ...ofEvent, ...own, ...cellsOf(entrant) };
    return rowsOf(entrant).map((row): ResultCells => ({ ...shared, ...row }));
  });
  // It is long, and without it the import refuses the night.
  if (lines[0] && !standardRuleSet(rules.id)) lines[0].Variation = variationAsText(rules);
  return lines;
}

function eventCells({ tournament }: PlayedTournament, results: Results): ResultCells {
  const { date, rules, trophy, games, cuts, away } = tournament;
  const ofSides = away?.placings.filter(({ playerId }) => playerId === null) ?? [];
  return {
    Date: date,
    'Rule Set': standardRuleSet(rules.id) ? rules.id : rules.name,
    Trophy: trophy,
    'Team Size': results.teams.length > 0 ? results.teamSize : null,
    Cuts: cutsInWords({ cuts, cutsBy: results.cutsBy }) || null,
    'Games Planned': cuts.length > 0 ? games : null,
    'Away At': away?.host ?? null,
    'Our Placing': placingsInWords(ofSides) || null,
  };
}

/** Gives the function that makes one player's rows: of cards, of stages with none, and of penalties. */
function playerRows(
  { tournament, cards, entrants }: PlayedTournament,
  { heldThrowOffs }: Results,
): (entrant: Entrant) => ResultCells[] {
  const { cuts, games } = tournament;
  const stages = stagesOf(tournament);
  const cardsOf = groupBy(cards, ({ playerId }) => playerId);
  const adjustmentsOf = groupBy(tournament.adjustments, ({ playerId }) => playerId);
  const atCuts = new Map(entrants.map((entrant) => [entrant.playerId, entrant]));
  const places = new Map(
    heldThrowOffs.flatMap(({ kind, stage = 0, order }) =>
      order.map((key, index) => [`${kind} ${stage} ${key}`, index + 1]),
    ),
  );
  const placeOf = (kind: ContenderKind, stage: number, key: string | null): Cell =>
    (key && places.get(`${kind} ${stage} ${key}`)) ?? null;

  return ({ playerId, team }) => {
    const own = (cardsOf[playerId] ?? []).toSorted((a, b) => a.game - b.game);
    const { lastSeated = 0, lastGame = null } = atCuts.get(playerId) ?? {};
    const reached = stageOfGame(cuts, Math.max(lastSeated, own.at(-1)?.game ?? 0));
    const inStages = stages.slice(0, reached + 1).flatMap(({ fromGame }, stage) => {
      const played = own.filter(({ game }) => stageOfGame(cuts, game) === stage).map(cardCells);
      const ofStage = {
        'In Stage': cuts.length > 0 ? stageName(tournament, stage) : null,
        'Withdrew After': lastGame,
        'Throw-off': placeOf('players', stage, playerId),
        'Team Throw-off': placeOf('teams', stage, team),
      };
      return (played.length > 0 ? played : [{ Game: fromGame }]).map((row) => ({
        ...row,
        ...ofStage,
      }));
    });
    const adjustments = own.length > 0 ? (adjustmentsOf[playerId] ?? []) : [];
    return [...inStages, ...adjustments.map((each) => adjustmentCells(each, games))];
  };
}

function cardCells({ game, games, score, points, baluts }: CountedCard): ResultCells {
  if (games > 1) return { Games: games, Total: score || NIL, Points: points };
  return { Game: game, Score: score || NIL, Points: points, 'Baluts Thrown': baluts };
}

function adjustmentCells({ game, amount, reason }: Adjustment, games: number): ResultCells {
  return { Game: Math.min(game, games), 'Penalty or Bonus': amount, Reason: reason };
}

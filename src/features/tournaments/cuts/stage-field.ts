import { intersection } from 'es-toolkit';
import { theStage } from '../../../domain/ranking/stage-names';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import type { Entrant } from '../entries/entries.queries';
import { refuseIfUndecided } from './cut-obstacles';
import { contendersOf, playersOf, type Cuts, type CutState } from './cut-state';

/** Those whom a draw after a cut seats. */
export interface StageField {
  entrants: Entrant[];
  /** The best first, where they are to be spread over the tables. */
  seedIds: string[];
}

export async function loadStageField(
  db: Db,
  cuts: Cuts,
  state: CutState,
  fromGame: number,
): Promise<StageField> {
  if (fromGame > state.fromGame || state.hasBegun) {
    return { entrants: playersOf(cuts, playingOn(cuts, state, fromGame)), seedIds: [] };
  }
  await refuseIfUndecided(db, cuts, state);
  const through = [...state.staying, ...state.comingIn];
  const inOrder = [...new Set([...intersection(state.line.qualified, through), ...through])];
  const entrants = playersOf(cuts, inOrder);
  return { entrants, seedIds: cuts.by === 'players' ? inOrder : [] };
}

/** Within a stage, those of its earlier games play on. */
function playingOn(cuts: Cuts, state: CutState, fromGame: number): string[] {
  const earlier = state.placed.filter(({ game }) => game < fromGame);
  if (state.isDrawn && earlier.length > 0) {
    return contendersOf(
      cuts,
      earlier.map(({ playerId }) => playerId),
    );
  }
  if (state.hasBegun) return [...state.staying, ...state.comingIn];
  const stage = theStage(cuts.tournament, state.stage);
  throw Problem.conflict('stage-not-drawn', `Draw ${stage} first, from game ${state.fromGame}.`);
}

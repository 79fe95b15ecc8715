import type { Db } from '../../../platform/database/database';
import { loadEntrants } from '../entries/entrants';
import type { Entrant } from '../entries/entries.queries';
import type { Tournament } from '../tournament.entity';
import type { Draw } from './draw.entity';
import { loadDrawState, loadSeating } from './seat-store';
import type { GameSeatingDto } from './seating.dto';

/** Who is at a tournament, and where they sit. */
export interface SeatedEntrants {
  draw: Draw;
  seating: GameSeatingDto[];
  entrants: Entrant[];
}

export async function loadSeatedEntrants(db: Db, tournament: Tournament): Promise<SeatedEntrants> {
  return {
    draw: await loadDrawState(db, tournament.id),
    seating: await loadSeating(db, tournament),
    entrants: await loadEntrants(db, tournament.id),
  };
}

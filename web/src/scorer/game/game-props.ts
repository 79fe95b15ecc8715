import type { NamedPlayerDto, TournamentDto } from '../../api/schema';
import type { Place } from '../../pads/pad-drafts';
import type { NameOf } from '../../ui/words';
import type { ScorerAction } from '../queue/actions';
import type { Version } from '../queue/pad-version';

/** One game at the phone's table. */
export interface GameProps {
  tournament: TournamentDto;
  place: Place;
  version: Version | null;
  awaitsConfirmation: boolean;
  /** In the proposed order of play. */
  seated: string[];
  /** To choose from, where the game is not drawn. */
  entrants: NamedPlayerDto[] | null;
  nameOf: NameOf;
  nextGame?: number;
  /** A table's link cannot correct a finished pad once the table has played on. */
  mayCorrect: boolean;
  onGame: (game: number) => void;
  record: (action: ScorerAction) => void;
}

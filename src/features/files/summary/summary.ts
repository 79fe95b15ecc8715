import type { Result } from '../../../domain/ranking/result';

/** A player or a team that is ranked third or better. */
export interface Finisher extends Result {
  rank: number;
  name: string;
  byThrowOff: boolean;
  /** Such as "in the Final". Null where there are no cuts. */
  where: string | null;
  /** A team's players. */
  members: string[];
}

export interface Podium {
  of: 'team' | 'player';
  finishers: Finisher[];
}

/** What a podium cannot tell: a cut's line, a final's whole order, or penalties. */
export interface Note {
  title: string;
  lines: string[];
}

export interface Award {
  name: string;
  winners: string[];
  /** Such as "152", or "4 points". Null for a spot prize. */
  figure: string | null;
}

export interface Leader {
  /** Null while nobody has played enough to be ranked. */
  rank: number | null;
  /** Of a large tie, how many are in it. */
  name: string;
  figure: string;
  /** Places gained through this tournament. */
  movement: number;
}

export interface ShieldSummary {
  title: string;
  /** What the figures are, and of when. */
  caption: string;
  /** What could otherwise be misread, such as that this tournament does not count. */
  remark: string | null;
  leaders: Leader[];
  /** Why some who led before this tournament have gone from the list. */
  dropouts: string | null;
}

/** A tournament's result, as its text, its picture and its PDF all tell it. */
export interface Summary {
  club: string;
  name: string;
  days: string;
  /** Such as the trophy, and how many played. */
  facts: string[];
  /** That it is not final, or has no result. Null for a closed tournament with cards. */
  warning: string | null;
  /** The teams' first, where teams played. None without cards. */
  podiums: Podium[];
  notes: Note[];
  /** Less those that the podiums show. */
  /** It says so where they may still change hands. */
  prizesTitle: string;
  prizes: Award[];
  shield: ShieldSummary | null;
  next: { name: string; days: string; venue: string | null } | null;
}

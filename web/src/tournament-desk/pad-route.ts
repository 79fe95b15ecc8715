export const PAD = '/tournaments/{tournamentId}/games/{game}/tables/{table}/pad';

export interface PadPlace {
  tournamentId: string;
  game: number;
  table: number;
}

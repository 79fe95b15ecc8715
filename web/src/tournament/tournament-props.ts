import type { TournamentDto } from '../api/schema';

export interface TournamentProps {
  tournament: TournamentDto;
}

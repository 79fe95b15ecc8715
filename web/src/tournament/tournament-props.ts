import type { TournamentDto } from '../api/schema';

export interface NightProps {
  night: TournamentDto;
}

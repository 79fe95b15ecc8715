import { useRead, type Reading } from '../api/reading';
import type { CashSheetDto, NightCashDto, TournamentDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { useMayReadDesk } from './use-may-read-desk';

interface NightCash {
  /** A helper's code sees it only while the night is open. */
  maySee: boolean;
  reading: Reading<NightCashDto>;
  /** Null where the night has none. Undefined until it is read, and for whoever may not see it. */
  sheet: CashSheetDto | null | undefined;
}

export function useNightCash({ id }: TournamentDto): NightCash {
  const { mayCheckIn } = useClub();
  const mayReadDesk = useMayReadDesk(id);
  const maySee = (): boolean => mayCheckIn && mayReadDesk();
  const reading = useRead('/tournaments/{tournamentId}/cash', { tournamentId: id }, maySee);
  return { maySee: maySee(), reading, sheet: maySee() ? reading.data?.sheet : undefined };
}

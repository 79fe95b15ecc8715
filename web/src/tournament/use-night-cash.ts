import { useQuery } from '@tanstack/react-query';
import { queries, readQuery, type Reading } from '../api/reading';
import type { CashSheetDto, NightCashDto, TournamentDto } from '../api/schema';
import { useClub } from '../club/club-frame';

interface NightCash {
  /** A helper's code sees it only while the night is open. */
  maySee: boolean;
  reading: Reading<NightCashDto>;
  /** Null where the night has none. Undefined until it is read, and for whoever may not see it. */
  sheet: CashSheetDto | null | undefined;
}

export function useNightCash({ id }: TournamentDto): NightCash {
  const { mayRun, mayCheckIn } = useClub();
  const key = { tournamentId: id };
  // Asked before each read, since the rereading after a close begins before the page is redrawn.
  function maySee(): boolean {
    const night = queries.getQueryData<TournamentDto>(['/tournaments/{tournamentId}', key]);
    return mayRun || (mayCheckIn && night?.state === 'open');
  }
  const query = readQuery('/tournaments/{tournamentId}/cash', key);
  const reading = useQuery({ ...query, enabled: maySee });
  return { maySee: maySee(), reading, sheet: maySee() ? reading.data?.sheet : undefined };
}

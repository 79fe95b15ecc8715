import type { ReactElement } from 'react';
import { useRead } from '../../api/reading';
import { ResultsDownload } from '../../tournament/results-download';
import { count } from '../../ui/words';

/** The file for the visitors, who find their own players in it by their club. */
export function ForVisitors({ tournamentId }: { tournamentId: string }): ReactElement {
  const { data } = useRead('/tournaments/{tournamentId}/standings', { tournamentId });
  const unnamed = data?.standings.filter(({ guest, team, club }) => guest && team && !club) ?? [];
  return (
    <>
      <ResultsDownload tournamentId={tournamentId} />
      {unnamed.length > 0 && (
        <p className="muted">
          The file names no club for {count(unnamed.length, 'visitor')}. If more than one club came,
          first give each team its club under Teams, so that each can tell which players are theirs.
        </p>
      )}
    </>
  );
}

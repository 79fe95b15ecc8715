import type { ReactElement } from 'react';
import { download } from '../api/client';
import { Downloads } from '../ui/sharing/downloads';

/** The file that another club imports. */
export function ResultsDownload({ tournamentId }: { tournamentId: string }): ReactElement {
  return (
    <Downloads
      what="results for another club"
      formats={['xlsx', 'csv']}
      fetch={(format) =>
        download('get', `/tournaments/{tournamentId}/results.${format}`, { tournamentId })
      }
    />
  );
}

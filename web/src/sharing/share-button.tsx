import type { ReactNode } from 'react';
import { published } from '../api/published';
import type { TournamentDto } from '../api/schema';
import { Opener } from '../ui/dialog';
import { lazyPage } from '../ui/lazy-page';

const SharePanel = lazyPage(async () => (await import('./share-panel')).default);

interface ShareButtonProps {
  tournament: Pick<TournamentDto, 'id' | 'name'>;
  look?: 'primary';
}

/** A published site has no server to make the summary. */
export function ShareButton({ tournament, look }: ShareButtonProps): ReactNode {
  if (published) return null;
  return (
    <Opener label="Share" title="Share the result" look={look} wide>
      {() => <SharePanel tournamentId={tournament.id} name={tournament.name} />}
    </Opener>
  );
}

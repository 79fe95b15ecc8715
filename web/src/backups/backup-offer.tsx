import { useState, type ReactElement, type ReactNode } from 'react';
import { download } from '../api/client';
import { useRead } from '../api/reading';
import type { BackupStateDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Action } from '../ui/forms/form';
import { count, momentInWords } from '../ui/words';

/** Says when a backup was last saved, and offers one to whoever may download it. */
export function BackupOffer(): ReactNode {
  const { slug, role } = useClub();
  const { data: state } = useRead('/clubs/{slug}/backups', { slug });
  const [isSaved, setSaved] = useState(false);
  if (!state) return null;

  async function save(): Promise<void> {
    await download('get', '/backup', {});
    setSaved(true);
  }
  const isDue = state.nightsClosedSince > 0;
  const isFailing = state.keptDays === null;
  const mayDownload = role === 'administrator';
  return (
    <div className={isDue || isSaved || isFailing ? 'notice' : 'actions muted'}>
      <p role="status">
        {lastSavedInWords(state)} {isDue && <Advice mayDownload={mayDownload} />}
        {isSaved &&
          !isDue &&
          "It is among this device's downloads. If the club runs on this computer, copy it to a USB stick or another private place."}
        {isFailing && (
          <strong> The server is failing to keep backups of its own. Its log says why.</strong>
        )}
      </p>
      {mayDownload && (
        <Action look={isDue ? undefined : 'quiet'} onClick={save}>
          Save a backup
        </Action>
      )}
    </div>
  );
}

function lastSavedInWords({ downloadedAt, nightsClosedSince }: BackupStateDto): string {
  if (!downloadedAt) return 'No backup has been downloaded yet.';
  const lack =
    nightsClosedSince > 0 ? ` It lacks ${count(nightsClosedSince, 'closed night')}.` : '';
  return `A backup was last downloaded on ${momentInWords(downloadedAt)}.${lack}`;
}

function Advice({ mayDownload }: { mayDownload: boolean }): ReactElement {
  return (
    <>
      {mayDownload ? 'Keep one' : 'Ask the administrator to keep one'} away from the computer that
      runs the club, in case that is lost or breaks.
    </>
  );
}

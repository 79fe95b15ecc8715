import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { AnnouncementDto } from '../../api/schema';
import { COPIED, SharedText } from '../../sharing/shared-text';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Dialog } from '../../ui/dialog';
import { Action } from '../../ui/forms/form';
import '../../sharing/sharing.css';

export function AnnounceButton({ tournament }: TournamentProps): ReactElement {
  const [shown, setShown] = useState<AnnouncementDto | null>(null);
  const [isCopied, setCopied] = useState(false);

  async function announce(): Promise<void> {
    const asking = api.post('/tournaments/{tournamentId}/announcement', {
      tournamentId: tournament.id,
    });
    setCopied(false);
    copyOnArrival(asking).then(
      () => setCopied(true),
      () => setCopied(false),
    );
    setShown(await asking);
  }
  return (
    <>
      <Action look="primary" onClick={announce}>
        Announce
      </Action>
      {shown && (
        <Dialog title="Announce the night" onClose={() => setShown(null)}>
          <div className="share-panel">
            <div>
              <SharedText
                text={shown.text}
                subject={tournament.name}
                label="The announcement"
                status={isCopied ? COPIED : 'Copy the text, and paste it in the chat.'}
              />
              {!shown.signUpUrl && !tournament.cancelled && (
                <p className="muted">
                  Members cannot reach this server from home, so there is no link. Paste their
                  replies under Sign-ups.
                </p>
              )}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Safari copies only within the tap, so it is handed the text's promise. This fails over plain HTTP. */
async function copyOnArrival(asking: Promise<AnnouncementDto>): Promise<void> {
  const text = asking.then(({ text }) => new Blob([text], { type: 'text/plain' }));
  // The button tells of a refused request.
  text.catch(() => undefined);
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
}

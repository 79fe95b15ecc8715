import { useState, type ReactElement } from 'react';
import { api, download } from '../../api/client';
import { useClub } from '../../club/club-frame';
import { Crest } from '../../club/crest';
import '../../styles/importing.css';
import { Question } from '../../ui/dialog';
import { Action, FormOpener } from '../../ui/forms/form';
import { useTask } from '../../ui/forms/use-task';
import { Section } from '../../ui/frame';
import { ErrorNotice } from '../../ui/states';
import { asPicture } from './as-picture';
import './crest-editor.css';

/** HEIC is left out, so that an iPhone sends a JPEG of its photo. */
const ACCEPTED = 'image/png,image/jpeg,image/webp,image/gif,image/svg+xml';

export function CrestEditor(): ReactElement {
  const club = useClub();
  const { slug, crest } = club;
  const { run, isBusy, error } = useTask();
  const [replacement, setReplacement] = useState<File | null>(null);

  function upload(file: File): void {
    setReplacement(null);
    void run(async () => api.put('/clubs/{slug}/crest', { slug }, await asPicture(file)));
  }
  return (
    <Section title="Crest">
      <div className="crest-editor">
        <div className="crest-stand">
          <Crest club={club} size={96} />
        </div>
        <div>
          <p className="muted">
            {crest
              ? "It stands on the club's pages, and in what you share."
              : 'Until the club has one, its initials stand in. A logo or a photo will do: PNG, JPEG, WebP, GIF or SVG.'}
          </p>
          <div className="actions">
            <label className="button file-button">
              {crest ? 'Choose another picture' : 'Choose a picture'}
              <input
                type="file"
                accept={ACCEPTED}
                disabled={isBusy}
                onChange={({ currentTarget }) => {
                  const file = currentTarget.files?.[0];
                  if (file) (crest ? setReplacement : upload)(file);
                  // Or choosing the same file again would be no change.
                  currentTarget.value = '';
                }}
              />
            </label>
            {crest && (
              <FormOpener
                label="Remove the crest"
                look="quiet"
                onSubmit={() => api.delete('/clubs/{slug}/crest', { slug })}
              >
                <PresentCrest />
              </FormOpener>
            )}
            <span role="status" className="muted">
              {isBusy && 'Working…'}
            </span>
          </div>
        </div>
      </div>
      {error && <ErrorNotice error={error} />}
      {replacement && (
        <Question
          title={`Replace the crest with ${replacement.name}?`}
          yes="Replace it"
          no="Keep it"
          onYes={() => upload(replacement)}
          onNo={() => setReplacement(null)}
        >
          <PresentCrest />
        </Question>
      )}
    </Section>
  );
}

/** The secretary who has the original may be long gone. */
function PresentCrest(): ReactElement {
  const club = useClub();
  return (
    <div className="crest-editor">
      <Crest club={club} size={64} />
      <div>
        <p>The club keeps no copy of this picture. To have it back, you will need its file.</p>
        <Action look="quiet" onClick={() => saveCopy(club.slug)}>
          Save a copy first
        </Action>
      </div>
    </div>
  );
}

function saveCopy(slug: string): Promise<void> {
  return download('get', '/clubs/{slug}/crest.png', { slug });
}

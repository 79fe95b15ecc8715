import { useEffect, useState, type ReactElement } from 'react';
import { api, download } from '../../api/client';
import { useClub } from '../../club/club-frame';
import { Crest } from '../../club/crest';
import '../../styles/importing.css';
import { Question } from '../../ui/dialog';
import { Action, FormOpener } from '../../ui/forms/form';
import { useTask } from '../../ui/forms/use-task';
import { Section } from '../../ui/frame';
import { ErrorNotice } from '../../ui/states';
import { asPicture, previewOf } from './as-picture';
import './crest-editor.css';

/** HEIC is left out, so that an iPhone sends a JPEG of its photo. */
const ACCEPTED = 'image/png,image/jpeg,image/webp,image/gif,image/svg+xml';

interface Replacement {
  name: string;
  picture: Blob;
  preview: string;
}

export function CrestEditor(): ReactElement {
  const club = useClub();
  const { slug, crest } = club;
  const { run, isBusy, error } = useTask();
  const [replacement, setReplacement] = useState<Replacement | null>(null);
  useEffect(() => {
    if (replacement) return () => URL.revokeObjectURL(replacement.preview);
  }, [replacement]);

  const upload = (picture: Blob): Promise<unknown> =>
    api.put('/clubs/{slug}/crest', { slug }, picture);
  async function choose(file: File): Promise<void> {
    const picture = await asPicture(file);
    if (crest) setReplacement({ name: file.name, picture, preview: await previewOf(picture) });
    else await upload(picture);
  }
  function replace({ picture }: Replacement): void {
    setReplacement(null);
    void run(() => upload(picture));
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
                  if (file) void run(() => choose(file));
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
                <Crest club={club} size={96} />
                <CopyOffer />
              </FormOpener>
            )}
            <span role="status" className="muted">
              {isBusy && 'Working…'}
            </span>
          </div>
        </div>
      </div>
      {error && <ErrorNotice error={error} />}
      {replacement && !isBusy && (
        <Question
          title={`Replace the crest with ${replacement.name}?`}
          yes="Use the new crest"
          no="Keep the old crest"
          onYes={() => replace(replacement)}
          onNo={() => setReplacement(null)}
        >
          <div className="crest-choice">
            <figure>
              <Crest club={club} size={96} />
              <figcaption>Old crest</figcaption>
            </figure>
            <figure>
              <img src={replacement.preview} width={96} height={96} alt="" />
              <figcaption>New crest</figcaption>
            </figure>
          </div>
          <CopyOffer />
        </Question>
      )}
    </Section>
  );
}

/** The secretary who has the original may be long gone. */
function CopyOffer(): ReactElement {
  const { slug } = useClub();
  return (
    <div>
      <p>The old crest will be deleted. To have it back, you will need its file.</p>
      <Action look="quiet" onClick={() => saveCopy(slug)}>
        Save a copy first
      </Action>
    </div>
  );
}

function saveCopy(slug: string): Promise<void> {
  return download('get', '/clubs/{slug}/crest.png', { slug });
}

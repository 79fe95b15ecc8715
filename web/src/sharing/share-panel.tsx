import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { fileOf, request } from '../api/client';
import type { Reading } from '../api/reading';
import { Loaded } from '../ui/states';
import { SharedPicture } from './shared-picture';
import { SharedText } from './shared-text';
import './sharing.css';

/** Nothing is kept once the panel closes, so that nobody sends a result from before a correction. */
function useSummary<Content>(
  tournamentId: string,
  format: 'txt' | 'png',
  open: (file: File) => Content | Promise<Content>,
): Reading<Content> {
  const path = `/tournaments/{tournamentId}/summary.${format}`;
  return useQuery({
    queryKey: [path, { tournamentId }],
    queryFn: async () =>
      open(await fileOf(await request('get', path, { tournamentId }, undefined))),
    gcTime: 0,
  });
}

interface SharePanelProps {
  tournamentId: string;
  name: string;
}

/** Both are fetched at once, since Safari opens its share sheet only straight from a tap. */
export default function SharePanel({ tournamentId, name }: SharePanelProps): ReactElement {
  const picture = useSummary(tournamentId, 'png', (file) => file);
  const text = useSummary(tournamentId, 'txt', (file) => file.text());
  return (
    <div className="share-panel">
      <div>
        <h3>As a picture</h3>
        <Loaded from={picture}>{(file) => <SharedPicture file={file} name={name} />}</Loaded>
      </div>
      <div>
        <h3>As text</h3>
        <Loaded from={text}>
          {(words) => <SharedText text={words.trim()} subject={name} label="The result as text" />}
        </Loaded>
      </div>
    </div>
  );
}

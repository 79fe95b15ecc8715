import type { ReactElement } from 'react';
import { published } from '../../api/published';
import { deviceStorage } from '../../storage/browser-storage';
import { Action } from '../forms/form';

// The time zone tells more than the language, which is American English the world over.
const LETTER_ZONES = /^(America\/|Asia\/Manila)/;
const PAPER_KEY = 'balut-paper';
const FORMAT_NAMES = { pdf: 'PDF', xlsx: 'Excel', csv: 'CSV' };

export type Paper = 'a4' | 'letter';

export function chosenPaper(): Paper {
  return (
    (deviceStorage.get(PAPER_KEY) as Paper | null) ??
    (LETTER_ZONES.test(Intl.DateTimeFormat().resolvedOptions().timeZone) ? 'letter' : 'a4')
  );
}

export function choosePaper(paper: string): void {
  deviceStorage.set(PAPER_KEY, paper);
}

interface DownloadsProps<Format> {
  what: string;
  formats: Format[];
  fetch: (format: Format) => Promise<void>;
}

export function Downloads<Format extends keyof typeof FORMAT_NAMES>({
  what,
  formats,
  fetch,
}: DownloadsProps<Format>): ReactElement | null {
  if (published) return null;
  return (
    <div className="actions downloads">
      <span className="muted">Download {what}:</span>
      <div>
        {formats.map((format) => (
          <Action
            key={format}
            look="quiet"
            label={`${FORMAT_NAMES[format]} of ${what}`}
            onClick={() => fetch(format)}
          >
            {FORMAT_NAMES[format]}
          </Action>
        ))}
      </div>
    </div>
  );
}

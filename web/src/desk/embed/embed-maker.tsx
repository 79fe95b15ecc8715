import { useRef, useState, type ReactElement } from 'react';
import { embedHeight } from '../../../../src/domain/embedding/embed-heights';
import { useRead } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import { Check, Select } from '../../ui/forms/fields';
import { copyFrom } from '../../ui/sharing/copy-from';
import './embed-maker.css';

const TOPS = [3, 5, 10, 15, 20, 30, 50];
const USUAL_TOP = 10;
const ROWS = TOPS.map((top) => [top, `The top ${top}`] as const);
const THEMES = [
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['auto', "As the visitor's device"],
] as const;

/** A frame cannot size itself, so a small club starts with the shortest table that holds everybody. */
function useFittingTop(slug: string): number {
  const seasonId = useRead('/clubs/{slug}/home', { slug }).data?.shield?.seasonId ?? '';
  const { data } = useRead('/seasons/{seasonId}/standings', { seasonId }, seasonId !== '');
  const wanted = Math.min(data?.standings.length ?? USUAL_TOP, USUAL_TOP);
  return TOPS.find((top) => top >= wanted)!;
}

export function EmbedMaker({ origin }: { origin: string }): ReactElement {
  const { slug } = useClub();
  const fittingTop = useFittingTop(slug);
  const [top = fittingTop, setTop] = useState<number>();
  const [theme, setTheme] = useState('light');
  const [night, setNight] = useState(true);
  const [copied, setCopied] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);

  const path = `/embed/${slug}?top=${top}&theme=${theme}&night=${night}`;
  const height = embedHeight({ top, night });
  const line = `<iframe src="${origin}${path}" title="The Shield" width="100%" height="${height}" style="max-width:480px;border:0;border-radius:10px"></iframe>`;

  function copy(): void {
    if (copyFrom(field.current!)) setCopied(line);
  }
  return (
    <div className="embed-maker">
      <div>
        <div className="pair">
          <Select
            label="Players"
            options={ROWS}
            value={top}
            onChange={({ currentTarget }) => setTop(Number(currentTarget.value))}
          />
          <Select
            label="Colours"
            options={THEMES}
            value={theme}
            onChange={({ currentTarget }) => setTheme(currentTarget.value)}
          />
        </div>
        <Check
          label="With the last night's winner"
          checked={night}
          onChange={({ currentTarget }) => setNight(currentTarget.checked)}
        />
        <label className="field">
          The line for your website
          <textarea ref={field} readOnly rows={6} value={line} />
        </label>
        <div className="actions">
          <button type="button" className="primary" onClick={copy}>
            Copy the line
          </button>
          <span role="status" className="muted">
            {copied === line && 'Copied.'}
          </span>
        </div>
        <p className="muted">
          Paste it where your website&apos;s editor takes HTML: look for &quot;Embed&quot; or
          &quot;Custom HTML&quot;.
        </p>
      </div>
      {/* A new frame each time, or Back would step through the earlier previews. */}
      <iframe key={path} src={path} title="How the table will look" height={height} />
    </div>
  );
}

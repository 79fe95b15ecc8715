import { useId, useState, type ClipboardEvent, type ReactElement } from 'react';
import { download } from '../../../api/client';
import { useClub } from '../../../club/club-frame';
import { Downloads } from '../../../ui/sharing/downloads';
import { FILE_ENDINGS, pastedCells, readFile, textAsFile } from './chosen-file';
import type { TakeFile } from './use-drop-and-paste';

const TEMPLATES = [
  ['results', 'a template for results'],
  ['players', 'a template for a roster'],
  ['honours', 'a template for past winners'],
] as const;

export function FileChooser({ onFile }: { onFile: TakeFile }): ReactElement {
  const { slug } = useClub();
  return (
    <>
      <p>
        Bring in results, a roster or past winners, laid out as you keep them. You see how they are
        understood before anything is stored.
      </p>
      <div className="ways-in">
        <div className="drop-zone">
          <p className="large">Drop a spreadsheet here</p>
          <FileButton label="Choose a file" onFile={onFile} />
          <small>Excel, LibreOffice or CSV</small>
        </div>
        <PasteBox onFile={onFile} />
      </div>
      {TEMPLATES.map(([kind, what]) => (
        <Downloads
          key={kind}
          what={what}
          formats={['xlsx', 'csv']}
          fetch={(format) =>
            download('get', `/clubs/{slug}/imports/template.${format}`, { slug, kind })
          }
        />
      ))}
    </>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile: TakeFile }): ReactElement {
  return (
    <label className="button file-button">
      {label}
      <input
        type="file"
        accept={FILE_ENDINGS.join(',')}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFile(readFile([...currentTarget.files]));
          // Or choosing the same file again, once it is mended, would be no change.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

function PasteBox({ onFile }: { onFile: TakeFile }): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState('');
  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const cells = pastedCells(event.clipboardData!);
    if (!cells || typed.trim()) return;
    event.preventDefault();
    onFile(cells);
  }
  return (
    <div className="field paste-box">
      <label htmlFor={id}>Or paste cells here</label>
      <textarea
        id={id}
        rows={4}
        placeholder="Copy them in your spreadsheet, with their headings."
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        onPaste={paste}
      />
      {typed.trim() && (
        <button type="button" onClick={() => onFile(textAsFile(typed))}>
          Read these cells
        </button>
      )}
    </div>
  );
}

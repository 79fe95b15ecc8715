import { useState, type ReactElement } from 'react';
import { download } from '../../api/client';
import { useClub } from '../../club/club-frame';
import { Section } from '../../ui/frame';
import { Downloads } from '../../ui/sharing/downloads';
import { EarlierImports } from './earlier-imports';
import { Importer } from './importer';
import type { Undone } from './undoing';
import '../../styles/importing.css';
import '../../styles/sheet.css';

export function FilesPage(): ReactElement {
  const { slug } = useClub();
  const [undone, setUndone] = useState<Undone | null>(null);
  return (
    <>
      <Section title="Import">
        <Importer undone={undone} onUndone={setUndone} />
      </Section>
      <Section title="Earlier imports">
        <EarlierImports onUndone={setUndone} />
      </Section>
      <Section title="Export">
        <Downloads
          what="all results"
          formats={['xlsx', 'csv']}
          fetch={(format) => download('get', `/clubs/{slug}/results.${format}`, { slug })}
        />
        <Downloads
          what="the roster"
          formats={['xlsx', 'csv']}
          fetch={(format) => download('get', `/clubs/{slug}/players.${format}`, { slug })}
        />
      </Section>
    </>
  );
}

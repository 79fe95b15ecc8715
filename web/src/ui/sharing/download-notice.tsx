import { useEffect, useState, type ReactElement } from 'react';
import { downloads } from '../../api/client';
import { Dialog } from '../dialog';

/** Tells whoever has downloaded a PDF that some of its words are not as they were written. */
export function DownloadNotice(): ReactElement | null {
  const [words, setWords] = useState<string[] | null>(null);
  useEffect(() => {
    const show = (event: Event): void => setWords((event as CustomEvent<string[]>).detail);
    downloads.addEventListener('respelt', show);
    return () => downloads.removeEventListener('respelt', show);
  }, []);
  if (!words) return null;
  return (
    <Dialog title="Some letters cannot be printed" onClose={() => setWords(null)}>
      <p>The PDF has been downloaded, but its fonts lack some letters, such as these:</p>
      <ul>
        {words.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      <p>
        It spells them in Latin letters, in [square brackets]. For a spelling of your own, edit the
        name and download it again.
      </p>
    </Dialog>
  );
}

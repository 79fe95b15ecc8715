import { useEffect, useEffectEvent, useState } from 'react';
import { pastedCells, readFile, type ChosenFile } from './chosen-file';

export type TakeFile = (file: ChosenFile | Promise<ChosenFile>) => void;

const holdsFiles = ({ dataTransfer }: DragEvent): boolean =>
  Boolean(dataTransfer?.types.includes('Files'));

const isDialogOpen = (): boolean => document.querySelector('dialog') !== null;

/** Takes a file that is dropped anywhere, and cells that are pasted outside a field. Says whether a file is over the page. */
export function useDropAndPaste(onFile: TakeFile): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFile);

  useEffect(() => {
    function hover(event: DragEvent): void {
      if (!holdsFiles(event)) return;
      // Otherwise the browser would open the file in place of the page.
      event.preventDefault();
      setOver(!isDialogOpen());
    }
    function drop(event: DragEvent): void {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setOver(false);
      if (!isDialogOpen()) take(readFile([...event.dataTransfer!.files]));
    }
    function paste({ target, clipboardData, defaultPrevented }: ClipboardEvent): void {
      const isInField = target instanceof Element && target.closest('input, textarea');
      if (!clipboardData || defaultPrevented || isInField || isDialogOpen()) return;
      // Text comes first, since Excel puts a picture of the cells beside them.
      const cells = pastedCells(clipboardData);
      if (cells) take(cells);
      else if (clipboardData.files.length > 0) take(readFile([...clipboardData.files]));
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false), {
      signal,
    });
    addEventListener('drop', drop, { signal });
    addEventListener('paste', paste, { signal });
    return () => listening.abort();
  }, []);
  return isOver;
}

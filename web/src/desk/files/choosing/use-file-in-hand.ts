import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { ImportReportDto } from '../../../api/schema';
import { forMendedFile, hasChoices, NO_CHOICES, type Draft, type Kind } from '../draft/draft';
import type { Undone } from '../undoing';
import { hasSameBytes, type ChosenFile } from './chosen-file';
import type { TakeFile } from './use-drop-and-paste';

export interface InHand {
  /** Counts the files, so that nothing of one's preview is taken for the next one's. */
  number: number;
  file: ChosenFile;
  draft: Draft;
  /** The draft of the file that this one mends, where some of it could not be kept. */
  draftBefore?: Draft;
  imported?: { report: ImportReportDto; kind: Kind };
}

export interface FileHolder {
  inHand: InHand | null;
  /** A file that waits for her to say whether it mends the one in hand. */
  offered: ChosenFile | null;
  error: Error | null;
  take: TakeFile;
  settleOffer: (isMended: boolean | null) => void;
  change: (edit: Partial<Draft>) => void;
  /** The draft is kept for after an undo, with the rules that the import had. */
  noteImport: (imported: InHand['imported'], ruleSet?: string) => void;
  putAway: () => void;
}

/** The file that is being imported, and the choices that pass from it to the next. */
export function useFileInHand(undone: Undone | null): FileHolder {
  const [inHand, setInHand] = useState<InHand | null>(null);
  const [taken, setTaken] = useState(0);
  const [reading, setReading] = useState<Promise<ChosenFile> | null>(null);
  const [offered, setOffered] = useState<ChosenFile | null>(null);
  const [error, setError] = useState<Error | null>(null);
  if (undone && inHand?.imported?.report.id === undone.importId)
    setInHand({ ...inHand, imported: undefined });

  function hold(file: ChosenFile, draft: Draft, draftBefore?: Draft): void {
    setInHand({ number: taken, file, draft, draftBefore });
    setTaken(taken + 1);
  }
  const receive = useEffectEvent((file: ChosenFile) => {
    if (!inHand || !hasChoices(inHand.draft) || inHand.imported) hold(file, NO_CHOICES);
    else if (hasSameBytes(file, inHand.file)) hold(file, inHand.draft);
    else if (file.isPasted || file.name !== inHand.file.name) setOffered(file);
    else hold(file, forMendedFile(inHand.draft), inHand.draft);
  });
  useEffect(() => {
    let isLatest = true;
    reading?.then(
      (file) => isLatest && receive(file),
      (thrown: Error) => isLatest && setError(thrown),
    );
    return () => void (isLatest = false);
  }, [reading]);

  // The same function throughout, so that the sheet's rows are not all drawn again at each keystroke.
  const change = useCallback((edit: Partial<Draft>) => {
    setInHand((last) => last && { ...last, draft: { ...last.draft, ...edit } });
  }, []);

  return {
    inHand,
    offered,
    error,
    take(file) {
      setError(null);
      setReading(Promise.resolve(file));
    },
    settleOffer(isMended) {
      setOffered(null);
      if (!offered || !inHand || isMended === null) return;
      if (isMended) hold(offered, forMendedFile(inHand.draft), inHand.draft);
      else hold(offered, NO_CHOICES);
    },
    change,
    noteImport(imported, ruleSet) {
      setInHand((last) => last && { ...last, imported, draft: { ...last.draft, ruleSet } });
    },
    putAway() {
      setError(null);
      setInHand(null);
    },
  };
}

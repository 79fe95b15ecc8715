import { isEqual } from 'es-toolkit';
import { useEffect, useState } from 'react';
import type { ImportPreviewDto, NeededSeasonDto } from '../../../api/schema';
import { useClub } from '../../../club/club-frame';
import type { ChosenFile } from '../choosing/chosen-file';
import type { Draft } from './draft';
import { previewFile, requestOf, type FileRequest, type Previewed } from './requests';
import { firstMistake } from './typed-figures';

const PAUSE_MS = 250;

export interface PreviewState {
  /** The latest that came, which stays in sight while the next is on its way. */
  preview?: ImportPreviewDto;
  /** Only where it is of the draft as it now stands. Nothing else may be imported. */
  current?: Previewed;
  neededSeasons: NeededSeasonDto[];
  error?: Error;
  lookAgain: () => void;
}

interface Asking {
  request: FileRequest;
  round: number;
  lastUndoneId?: string;
}

/**
 * Keeps a preview of one file up with its draft, and with the undoing of imports. One request is out
 * at a time, so answers come in order and a large file does not queue up at the server.
 */
export function usePreview(
  file: ChosenFile,
  draft: Draft,
  usualRules: string,
  lastUndoneId?: string,
): PreviewState {
  const { slug } = useClub();
  const [preview, setPreview] = useState<ImportPreviewDto>();
  const [neededSeasons, setNeededSeasons] = useState<NeededSeasonDto[]>([]);
  const [answered, setAnswered] = useState<{ asking: Asking; error?: Error }>();
  const [isOut, setOut] = useState(false);
  const [round, setRound] = useState(0);

  const asking = {
    request: requestOf(slug, draft, usualRules, neededSeasons),
    round,
    lastUndoneId,
  };
  const isAnswered = !isOut && isEqual(answered?.asking, asking);
  const isDue = !isOut && !isAnswered && !firstMistake(draft);

  async function ask(): Promise<void> {
    setOut(true);
    try {
      const answer = await previewFile(file, asking.request);
      setPreview(answer);
      // A fault can hide the dates, and the seasons that she chose must outlast it.
      if (answer.report || answer.neededSeasons.length > 0) setNeededSeasons(answer.neededSeasons);
      setAnswered({ asking });
    } catch (error) {
      setAnswered({ asking, error: error as Error });
    }
    setOut(false);
  }
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => void ask(), answered ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  });

  const error = isAnswered ? answered?.error : undefined;
  const current =
    isAnswered && !error && preview ? { request: asking.request, preview } : undefined;
  return { preview, current, neededSeasons, error, lookAgain: () => setRound((last) => last + 1) };
}

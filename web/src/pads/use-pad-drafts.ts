import { useDraft, type Update } from '../ui/use-draft';
import type { PadDraft } from './pad-drafts';

/** A tournament's half-typed pads on this device. */
export function usePadDrafts(
  tournamentId: string,
): [PadDraft[], (update: Update<PadDraft[]>) => void] {
  const [drafts, keep] = useDraft<PadDraft[]>(`pads ${tournamentId}`);
  return [
    drafts ?? [],
    (update) => keep((latest) => (update instanceof Function ? update(latest ?? []) : update)),
  ];
}

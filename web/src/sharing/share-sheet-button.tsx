import type { ReactNode } from 'react';

interface ShareSheetButtonProps {
  label: string;
  data: ShareData;
  onFailure: () => void;
}

/** Nothing where the device has no share sheet for this, as on any page over plain HTTP. */
export function ShareSheetButton({ label, data, onFailure }: ShareSheetButtonProps): ReactNode {
  if (!('canShare' in navigator) || !navigator.canShare(data)) return null;

  function share(): void {
    navigator.share(data).catch(({ name }: Error) => {
      const wasClosedByThePerson = name === 'AbortError';
      if (!wasClosedByThePerson) onFailure();
    });
  }
  return (
    <button type="button" className="primary" aria-label={label} onClick={share}>
      Send
    </button>
  );
}

import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../states';

const QUIET_ZONE = 4;

/** The library is large, and few visitors need it, so it is fetched when a code is shown. */
async function drawQrCode(text: string): Promise<{ size: number; path: string }> {
  const { create } = await import('qrcode');
  const { size, data } = create(text).modules;
  const squares = [...data].map((isDark, at) =>
    isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  );
  return { size, path: squares.join('') };
}

export function QrCode({ text }: { text: string }): ReactElement {
  const drawing = useQuery({ queryKey: ['qr', text], queryFn: () => drawQrCode(text) });
  return (
    <Loaded from={drawing}>
      {({ size, path }) => {
        const side = size + 2 * QUIET_ZONE;
        return (
          <svg
            className="qr"
            viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
            role="img"
            aria-label="The link as a QR code"
          >
            <path d={path} />
          </svg>
        );
      }}
    </Loaded>
  );
}

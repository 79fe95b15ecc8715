import { create as createQrCode } from 'qrcode';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { LinkDto } from '../../api/schema';
import { Opener } from '../dialog';
import { Field } from '../forms/fields';
import { Form, type Values } from '../forms/form';
import { momentInWords } from '../words';

const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): ReactElement {
  const { size, data } = createQrCode(text).modules;
  const squares = [...data].map((isDark, at) =>
    isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  );
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg
      className="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={squares.join('')} />
    </svg>
  );
}

/** For a server that listens only to its own machine. */
export function LocalOnlyWarning({ url }: { url: string }): ReactNode {
  if (!['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname)) return null;
  return (
    <p className="notice">
      Links and QR codes from this address work only on this computer. For phones, start the server
      with <code>npm run lan</code>, and open the address that it prints.
    </p>
  );
}

interface LinkMakerProps {
  label: string;
  title?: string;
  make: (values: Values) => Promise<LinkDto>;
  children: ReactNode;
}

/** Asks first, and then shows the link: this once, since the server keeps only its hash. */
export function LinkMaker({ label, title, ...form }: LinkMakerProps): ReactElement {
  return (
    <Opener label={label} title={title}>
      {() => <LinkForm {...form} />}
    </Opener>
  );
}

function LinkForm({ make, children }: Pick<LinkMakerProps, 'make' | 'children'>): ReactElement {
  const [link, setLink] = useState<LinkDto | null>(null);
  if (!link) {
    return (
      <Form submit="Make the link" onSubmit={async (values) => setLink(await make(values))}>
        {children}
      </Form>
    );
  }
  const hint = `Copy it now: it is shown only once. It ends on ${momentInWords(link.expiresAt)}.`;
  return (
    <>
      <QrCode text={link.url} />
      <Field
        label="Link"
        readOnly
        autoFocus
        value={link.url}
        hint={hint}
        onFocus={(event) => event.currentTarget.select()}
      />
      <LocalOnlyWarning url={link.url} />
    </>
  );
}

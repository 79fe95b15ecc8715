import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useRead } from '../../api/reading';
import type { LinkDto } from '../../api/schema';
import { Opener } from '../dialog';
import { Field } from '../forms/fields';
import { Form, type Values } from '../forms/form';
import { momentInWords } from '../words';
import { copyFrom } from './copy-from';
import { QrCode } from './qr-code';

function opensOnlyHere(url: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
}

/** For a server that no phone can reach. */
export function LocalOnlyWarning(): ReactNode {
  const { data: server } = useRead('/server', {});
  if (server?.reach !== 'computer') return null;
  return (
    <p className="notice">
      Links and QR codes work only on this computer. For phones,{' '}
      {server.lan ? (
        'join the wifi first.'
      ) : (
        <>
          stop the server, and start it with <code>npm run lan</code>.
        </>
      )}
    </p>
  );
}

/** Says where a link opens, unless that is anywhere. */
function LinkReach({ url }: { url: string }): ReactNode {
  if (useRead('/server', {}).data?.reach !== 'room') return <LocalOnlyWarning />;
  return (
    <p className="notice">
      {opensOnlyHere(url)
        ? 'It opens only on this computer, since it asks for a password. Do not send it.'
        : 'For this room only: it opens on this wifi, while the server runs, and not from home.'}
    </p>
  );
}

/** A link to scan or to copy. */
export function SharedLink({ url, hint }: { url: string; hint: string }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState('');
  function copy(): void {
    const isCopied = copyFrom(box.current!.querySelector('input')!);
    setOutcome(isCopied ? 'Copied.' : 'It could not be copied. It is selected, for you to copy.');
  }
  return (
    <div ref={box}>
      <LinkReach url={url} />
      {!opensOnlyHere(url) && <QrCode text={url} />}
      <Field
        label="Link"
        readOnly
        value={url}
        hint={hint}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div className="actions">
        <button type="button" onClick={copy}>
          Copy
        </button>
        <span role="status" className="muted">
          {outcome}
        </span>
      </div>
    </div>
  );
}

interface LinkFormProps {
  submit?: string;
  make: (values: Values) => Promise<LinkDto>;
  children: ReactNode;
}

/** A button that opens a LinkForm. */
export function LinkMaker(props: LinkFormProps & { label: string; title?: string }): ReactElement {
  const { label, title, ...form } = props;
  return (
    <Opener label={label} title={title}>
      {() => <LinkForm {...form} />}
    </Opener>
  );
}

/** Asks first, and then shows the link: this once, since the server keeps only its hash. */
export function LinkForm({
  submit = 'Make the link',
  make,
  children,
}: LinkFormProps): ReactElement {
  const [link, setLink] = useState<LinkDto | null>(null);
  if (!link) {
    return (
      <Form submit={submit} onSubmit={async (values) => setLink(await make(values))}>
        {children}
      </Form>
    );
  }
  const hint = `It is shown only this once. It ends on ${momentInWords(link.expiresAt)}.`;
  return <SharedLink url={link.url} hint={hint} />;
}

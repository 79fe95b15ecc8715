import { useState, type FormEvent, type ReactElement } from 'react';
import { linkToken } from '../../api/credential';
import { helperCode, type HelperCode } from '../../api/helper-code';
import { Field } from '../../ui/forms/fields';
import type { TableState } from '../queue/table-state';
import type { WayIn } from '../way-in';

/** What a phone takes to the server's new address. A browser keeps each address's storage apart. */
export interface Carried {
  state: TableState;
  link: string | null;
  helper: HelperCode | null;
}

const HOST_AND_PORT = '\\s*(http://)?[A-Za-z0-9.\\-]+(:[0-9]{1,5})?(/.*)?\\s*';

export function NewAddressForm({
  state,
  wayIn,
}: {
  state: TableState;
  wayIn: WayIn;
}): ReactElement {
  const [isAsked, setAsked] = useState(false);
  function open(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = (new FormData(event.currentTarget).get('address') as string).trim();
    const [host, port = location.port] = typed.replace('http://', '').split('/')[0]!.split(':');
    const { known, pending, setAside } = state;
    const carried: Carried = {
      state: { known, pending, setAside },
      link: wayIn === 'link' ? linkToken() : null,
      helper: wayIn === 'helper' ? helperCode() : null,
    };
    const url = `http://${host}:${port}/moved#${encodeURIComponent(JSON.stringify(carried))}`;
    // In a new tab: after a slip in the address, this page could not be loaded again.
    window.open(url, '_blank', 'noopener');
  }
  // A field would bring up the keyboard for everyone who only looks at what is not sent.
  if (!isAsked) return <button onClick={() => setAsked(true)}>The laptop has a new address</button>;
  return (
    <form onSubmit={open}>
      <Field
        label="Its new address"
        name="address"
        inputMode="url"
        autoCapitalize="none"
        autoComplete="off"
        autoFocus
        pattern={HOST_AND_PORT}
        required
        hint="Join its new wifi, and ask the desk for the address, such as 172.20.10.2:3000. Close this tab once the new one says All sent."
      />
      <button>Go on there</button>
    </form>
  );
}

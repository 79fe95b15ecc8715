import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api } from '../api/client';
import type { VisitDto } from '../api/schema';
import { Frame, Heading } from '../ui/frame';
import { Loaded } from '../ui/states';
import { WaysIn } from './password-gate';

/** What the QR codes in the terminal and under Desk, Phones open. */
export function CheckPage(): ReactElement {
  const visit = useQuery({ queryKey: ['visit'], queryFn: () => api.post('/server/visits', {}) });
  return (
    <Frame narrow>
      <Heading title="Can this phone get through?" />
      <Loaded from={visit}>{(answer) => <Outcome {...answer} />}</Loaded>
    </Frame>
  );
}

function Outcome({ isAnotherDevice, isAtPresentAddress }: VisitDto): ReactElement {
  if (!isAnotherDevice) {
    return (
      <p className="notice">
        This is the computer that runs the club, so it proves nothing. Open the check on a phone.
      </p>
    );
  }
  if (!isAtPresentAddress) {
    return (
      <p className="notice">
        It got through, but not by the address that QR codes hold. Scan the code under Desk, Phones.
      </p>
    );
  }
  return (
    <>
      <p className="notice good">
        <b>Yes.</b> This device reaches the club&apos;s computer. Stay on this wifi.
      </p>
      <WaysIn />
    </>
  );
}

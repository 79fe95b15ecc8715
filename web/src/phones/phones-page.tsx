import { useState, type ReactElement } from 'react';
import { useRead } from '../api/reading';
import type { ServerDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { Section } from '../ui/frame';
import { QrCode } from '../ui/sharing/qr-code';
import { Loaded } from '../ui/states';
import { momentInWords } from '../ui/words';
import { OutdatedCodes } from './outdated-codes';
import './phones.css';
import { Remedies } from './remedies';
import { useRereading } from './use-rereading';

const REREAD_MS = 2000;

export function PhonesPage(): ReactElement {
  const reading = useRead('/server', {});
  useRereading(reading, reading.data?.reach === 'internet' ? null : REREAD_MS);
  return (
    <Section title="Can phones reach me?">
      <OutdatedCodes />
      <Loaded from={reading}>
        {(server) =>
          server.reach === 'room' ? (
            <Check key={server.url} url={server.url} />
          ) : (
            <NoCheck {...server} />
          )
        }
      </Loaded>
    </Section>
  );
}

function NoCheck({ reach, lan, url }: ServerDto): ReactElement {
  if (reach === 'internet') {
    return (
      <p className="notice good">
        No check is needed. This server is on the internet, at {url}, so phones reach it by any wifi
        or by mobile data.
      </p>
    );
  }
  return (
    <p className="notice error" role="alert">
      {lan ? (
        "No: this computer is on no network. Join the room's wifi, or a phone's hotspot. This page notices by itself."
      ) : (
        <>
          No: the server listens only to this computer. Stop it with Ctrl-C in its window, start it
          with <code>npm run lan</code>, and open the address that it prints.
        </>
      )}
    </p>
  );
}

function Check({ url }: { url: string }): ReactElement {
  const { slug } = useClub();
  const reading = useRead('/clubs/{slug}/phone-check', { slug });
  useRereading(reading, REREAD_MS);
  const reachedAt = reading.data?.reachedAt;
  // Only a visit from now on counts: last week's wifi may have given the laptop the same address.
  const [before, setBefore] = useState(reachedAt);
  if (before === undefined && reachedAt !== undefined) setBefore(reachedAt);
  const isReached = Boolean(reachedAt) && before !== undefined && reachedAt !== before;
  return (
    <>
      <div className="phone-check">
        <QrCode text={`${url}/check`} />
        <div>
          <p>Join a phone to the same wifi as this computer, and scan the code. Or open:</p>
          <p className="address">{url}/check</p>
          <p role="status" className={isReached ? 'notice good' : 'notice'}>
            {isReached ? (
              <>
                <b>Yes.</b> Another device has just reached this computer. You can print the pads.
              </>
            ) : (
              `Waiting for a phone…${reachedAt ? ` The last one got through on ${momentInWords(reachedAt)}.` : ''}`
            )}
          </p>
        </div>
      </div>
      {!isReached && <Remedies />}
    </>
  );
}

import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/reading';
import type { ServerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { EmbedMaker } from './embed-maker';

const OPENS_ONLY = { computer: 'on this computer', room: 'on this wifi' };

/** Offers the line only where a website's visitors would see the table. */
export function EmbedSection(): ReactElement {
  const { base, visibility } = useClub();
  const offer = ({ reach, url }: ServerDto): ReactElement => {
    if (reach === 'internet' && visibility === 'public') return <EmbedMaker origin={url} />;
    return (
      <>
        <p>For that, you need:</p>
        <ul>
          {reach !== 'internet' && (
            <li>
              Balut Club on a server with an address on the internet. This one opens only{' '}
              {OPENS_ONLY[reach]}.
            </li>
          )}
          {visibility !== 'public' && (
            <li>
              A public club, since anyone can read a website. Yours is for members only: that is set
              under <Link href={`${base}/desk/settings`}>Club</Link>.
            </li>
          )}
        </ul>
      </>
    );
  };
  return (
    <Section title="Show the Shield in the club's own website">
      <p>A small table can stand in any page of it, and keeps itself up to date.</p>
      <Loaded from={useRead('/server', {})}>{offer}</Loaded>
    </Section>
  );
}

import { useEffect, useState, type ReactElement } from 'react';
import { initialsOf } from '../../../src/domain/names/initials';
import { request } from '../api/client';
import { published } from '../api/published';
import { keptOrFetched } from '../offline/answer-store';
import { canInstall } from '../offline/installing';
import './crest.css';

interface CrestProps {
  club: { slug: string; name: string; crest: string | null };
  /** The side of its square, in pixels. */
  size: number;
}

/** The club's picture, or a shield with its initials. It always stands beside the club's name. */
export function Crest({ club, size }: CrestProps): ReactElement {
  const picture = usePicture(club);
  const square = { className: 'crest', width: size, height: size };
  if (picture) return <img {...square} src={picture} alt="" />;
  return (
    <svg {...square} viewBox="0 0 64 64" aria-hidden="true">
      {picture === null && <InitialsShield name={club.name} />}
    </svg>
  );
}

const FONT_SIZES = [0, 29, 21, 15];

function InitialsShield({ name }: { name: string }): ReactElement {
  const initials = initialsOf(name);
  const fontSize = FONT_SIZES[initials.length]!;
  return (
    <>
      <path
        className="crest-field"
        d="M32 2q11 5 25 5v24c0 15-11 25-25 31C18 56 7 46 7 31V7q14 0 25-5z"
      />
      <path className="crest-chief" d="M32 2q11 5 25 5v11H7V7q14 0 25-5z" />
      {[22, 32, 42].map((x) => (
        <circle key={x} className="crest-pip" cx={x} cy="12" r="2.4" />
      ))}
      <text x="32" y={35 + fontSize * 0.35} fontSize={fontSize} textAnchor="middle">
        {/* The non-joiner keeps Arabic letters from making a word. */}
        {initials.join('\u200c')}
      </text>
    </>
  );
}

/** Each picture's address in this page, by the club's `crest`: null where it could not be read. */
const fetched = new Map<string, string | null>();
const fetching = new Map<string, Promise<void>>();

/** Undefined while it is on its way. An <img> cannot send the credential, so it is fetched. */
function usePicture({ slug, crest }: CrestProps['club']): string | null | undefined {
  const [, setArrived] = useState<string>();
  useEffect(() => {
    if (!crest || published || fetched.get(crest)) return;
    if (!fetching.has(crest)) fetching.set(crest, fetchPicture(slug, crest));
    void fetching.get(crest)!.then(() => setArrived(`${crest} ${fetched.get(crest)}`));
  }, [slug, crest]);
  if (!crest) return null;
  return published ? `crest.png?v=${crest}` : fetched.get(crest);
}

async function fetchPicture(slug: string, crest: string): Promise<void> {
  const download = async (): Promise<Blob> =>
    (await request('get', '/clubs/{slug}/crest.png', { slug }, undefined)).blob();
  try {
    const picture = await (canInstall ? keptOrFetched(`crest ${crest}`, download) : download());
    fetched.set(crest, URL.createObjectURL(picture));
  } catch {
    fetched.set(crest, null);
  }
  fetching.delete(crest);
}

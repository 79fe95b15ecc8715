import type { ReactElement } from 'react';
import { download } from '../../api/client';
import { useRead } from '../../api/reading';
import type { PublishingStateDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Action } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { count, momentInWords } from '../../ui/words';

export function PublishSite(): ReactElement {
  const { slug, visibility } = useClub();
  const state = useRead('/clubs/{slug}/publishing', { slug });
  return (
    <Section title="Put the club's pages on any website">
      <p>
        Members can then see the Shield, every night, the players and the honours from home, while
        this computer is off. The site is a copy, so publish it again after each night.
      </p>
      <div className="notice">
        <p>
          <strong>Whoever has its address can read it.</strong> It has no sign-in.{' '}
          {visibility === 'public'
            ? 'The club is public, so search engines may list it too.'
            : 'It asks search engines to stay away, but anyone can pass the address on.'}
        </p>
        <p>
          It holds the names of those who have played, won or are entered for a night, with their
          seats, pads and results. It holds no emails, member numbers, accounts or log.
        </p>
      </div>
      <Loaded from={state}>{(last) => <LastPublished {...last} />}</Loaded>
      <div className="actions">
        <Action look="primary" onClick={() => download('get', '/clubs/{slug}/site.zip', { slug })}>
          Download the site
        </Action>
        <span className="muted">Many years of results take up to a minute.</span>
      </div>
      <h3>How to put it online</h3>
      <ol>
        <li>
          Unpack the zip. To look at the site first, open <code>index.html</code>.
        </li>
        <li>
          Upload all its files and folders into a folder of their own on the club&apos;s website. If
          the club has none, any host of plain files will do, such as Netlify, Cloudflare Pages or
          GitHub Pages.
        </li>
        <li>Post that folder&apos;s address in the group chat. It stays the same.</li>
        <li>Next time, delete the old files from the host, and upload the new ones.</li>
      </ol>
    </Section>
  );
}

function LastPublished(state: PublishingStateDto): ReactElement {
  const { publishedAt, playersAnonymisedSince } = state;
  return (
    <>
      <p role="status">
        {publishedAt
          ? `The site was last made on ${momentInWords(publishedAt)}. ${lackInWords(state)}`
          : 'The site has not been made yet.'}
      </p>
      {playersAnonymisedSince > 0 && (
        <p className="notice error">
          That copy still names {count(playersAnonymisedSince, 'player')} whom you have anonymised
          since. Replace it wherever it was put.
        </p>
      )}
    </>
  );
}

function lackInWords({ nightsClosedSince, hasChanged }: PublishingStateDto): string {
  if (nightsClosedSince > 0) return `It lacks ${count(nightsClosedSince, 'closed night')}.`;
  return hasChanged
    ? 'It has every closed night, but lacks later changes.'
    : 'No result has changed since.';
}

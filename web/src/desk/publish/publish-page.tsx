import type { ReactElement } from 'react';
import { EmbedSection } from '../embed/embed-section';
import { PublishSite } from './publish-site';

/** The ways in which results reach a website. */
export function PublishPage(): ReactElement {
  return (
    <>
      <PublishSite />
      <EmbedSection />
    </>
  );
}

import { escape } from 'es-toolkit';

/** What a chat app or a search engine is told of a page, since it runs no script. */
export interface LinkPreview {
  title: string;
  description: string;
  siteName: string;
  url: string;
  image: { url: string; isLarge: boolean } | null;
  /** Further `<meta>` contents by name, which save the page's script a request. */
  hints?: Record<string, string>;
}

const TITLE = /<title>.*?<\/title>/s;

// Both replace by a function, since in a string "$&" would be read as a pattern.

export function withPreview(html: string, preview: LinkPreview): string {
  const { title, description, siteName, url, image, hints = {} } = preview;
  const named = { description, 'twitter:card': image?.isLarge ? 'summary_large_image' : 'summary' };
  const openGraph = {
    'og:type': 'website',
    'og:site_name': siteName,
    'og:title': title,
    'og:description': description,
    'og:url': url,
    ...(image && { 'og:image': image.url }),
  };
  const tags = [
    `<title>${escape(title)}</title>`,
    ...metaTags('name', { ...named, ...hints }),
    ...metaTags('property', openGraph),
  ];
  return html.replace(TITLE, () => tags.join('\n'));
}

export function withNoIndex(html: string): string {
  return html.replace(TITLE, (title) => `${title}\n<meta name="robots" content="noindex">`);
}

function metaTags(kind: 'name' | 'property', contents: Record<string, string>): string[] {
  return Object.entries(contents).map(
    ([key, content]) => `<meta ${kind}="${key}" content="${escape(content)}">`,
  );
}

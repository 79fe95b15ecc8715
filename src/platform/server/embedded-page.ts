import { createHash } from 'node:crypto';
import { escape } from 'es-toolkit';
import type { Problem } from '../http/problem';

/** A page with no script and nothing to fetch, which any website may put in a frame. */
export interface EmbeddedPage {
  title: string;
  style: string;
  /** HTML, in which all that people typed has been escaped. */
  body: string;
}

export function htmlOf({ title, style, body }: EmbeddedPage): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${escape(title)}</title>
<style>${style}</style>
<base target="_blank">
</head>
<body>${body}</body>
</html>
`;
}

/** A refusal stands in somebody's website too, so it is a sentence and not JSON. */
export function refusalPage({ message }: Problem): EmbeddedPage {
  return {
    title: 'Not available',
    style: 'body{background:#fff;color:#555;font:15px system-ui,sans-serif;text-align:center}',
    body: `<main><p>${escape(message)}</p></main>`,
  };
}

/** The policy names no `frame-ancestors`. Such a page takes no credential, and has nothing to press. */
export function headersOf({ style }: EmbeddedPage): Record<string, string> {
  const hash = createHash('sha256').update(style).digest('base64');
  return {
    'content-security-policy': `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`,
    'cross-origin-resource-policy': 'cross-origin',
  };
}

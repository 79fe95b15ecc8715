// The conditional headers of RFC 9110, section 13.1. `etag` is the resource's present one, with its
// quotes, or undefined where there is no such resource.

/**
 * Whether If-Match holds: `*` for any resource that exists, or else by strong comparison. The tag
 * of its gzipped form names the same state, and so does as well.
 */
export function ifMatchHolds(header: string, etag: string | undefined): boolean {
  if (etag === undefined) return false;
  if (isAny(header)) return true;
  return tagsIn(header).some((tag) => !isWeak(tag) && [etag, gzippedTag(etag)].includes(tag));
}

/** Whether If-None-Match holds: `*` only where nothing exists, or else by weak comparison. */
export function ifNoneMatchHolds(header: string, etag: string | undefined): boolean {
  if (etag === undefined) return true;
  return !isAny(header) && !tagsIn(header).map(opaquePart).includes(opaquePart(etag));
}

/** A strong tag stands for exact bytes, so each encoding has its own. */
export function gzippedTag(etag: string): string {
  return etag.replace(/"$/, '-gzip"');
}

function isAny(header: string): boolean {
  return header.trim() === '*';
}

/** A tag may hold a comma, so the list cannot be split at them. */
function tagsIn(header: string): string[] {
  return header.match(/(W\/)?"[^"]*"/g) ?? [];
}

function isWeak(tag: string): boolean {
  return tag.startsWith('W/');
}

function opaquePart(tag: string): string {
  return isWeak(tag) ? tag.slice(2) : tag;
}

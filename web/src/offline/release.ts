/** The names of a release's code hold its hashes, and the first file's stands for all the others. */
export function releaseOf(page: Document): string | null | undefined {
  return page.querySelector('script[type=module]')?.getAttribute('src');
}

/** Whether the server has other pages than those that are open. */
export async function isOutdated(): Promise<boolean> {
  const html = await (await fetch('/index.html')).text();
  const served = releaseOf(new DOMParser().parseFromString(html, 'text/html'));
  return Boolean(served) && served !== releaseOf(document);
}

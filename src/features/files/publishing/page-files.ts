import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escape } from 'es-toolkit';
import { PACKAGE_ROOT } from '../../../platform/config/package';
import type { ClubDto } from '../../clubs/clubs.dto';
import { dayInWords } from '../../clubs/day-in-words';
import { BYTE_ORDER_MARK } from './saved-answers';
import { packFile, type SiteFile } from './site-file';

/** The build of `web/published`. */
const BUILT = join(PACKAGE_ROOT, 'dist/published');

/** The program that shows the answers, and last its index.html. `hash` is that of the club's file. */
export async function pageFiles(club: ClubDto, madeAt: Date, hash: string): Promise<SiteFile[]> {
  const assets = (await readdir(join(BUILT, 'assets'))).map((name) => `assets/${name}`);
  const copies = await Promise.all(
    [...assets, 'licences.txt'].map(async (path) =>
      packFile(path, await readFile(join(BUILT, path))),
    ),
  );
  const blanks: Record<string, string> = {
    name: escape(club.name),
    slug: club.slug,
    hash,
    madeAt: madeAt.toISOString(),
    madeOn: club.today,
    madeOnInWords: dayInWords(club.today),
    '<!-- visibility -->': visibilityTags(club),
  };
  // In one pass, so that a club's name is never taken for a blank.
  const page = (await readFile(join(BUILT, 'index.html'), 'utf8')).replace(
    /\{\{(\w+)\}\}|<!-- visibility -->/g,
    (comment, name?: string) => blanks[name ?? comment]!,
  );
  return [...copies, await packFile('index.html', BYTE_ORDER_MARK + page)];
}

function visibilityTags({ name, visibility }: ClubDto): string {
  if (visibility !== 'public') return '<meta name="robots" content="noindex, nofollow" />';
  const description = `The Shield, nights, players and honours of ${escape(name)}.`;
  return [
    `<meta name="description" content="${description}" />`,
    `<meta property="og:title" content="${escape(name)}" />`,
    `<meta property="og:description" content="${description}" />`,
    '<meta property="og:type" content="website" />',
  ].join('\n    ');
}

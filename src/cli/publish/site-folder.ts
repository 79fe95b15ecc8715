import { existsSync, lstatSync, statSync } from 'node:fs';
import { chmod, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { attempt, difference, union, uniq } from 'es-toolkit';
import { contentOf, type SiteFile } from '../../features/files/publishing/site-file';
import { FILE_LIST, type FileList } from '../../features/files/publishing/site-maker';
import { StartError } from '../../platform/config/start-error';

/** All that a site's file can be called. A list that names anything else is none of ours. */
const OWN_PATH = /^(index\.html|licences\.txt|crest\.png|(answers|assets)\/[\w-]+\.\w+)$/;
/** Each file is written under this name first, so that a reader never gets half of one. */
const UNFINISHED = 'balut-club.unfinished';

/** A folder for a club's site. Nothing in it is replaced or removed but what its list names. */
export class SiteFolder {
  private constructor(
    readonly path: string,
    private readonly list: FileList,
  ) {}

  /** Refuses at once what it can, before the site is made. */
  static async open(path: string, clubId: string): Promise<SiteFolder> {
    if (statSync(path, { throwIfNoEntry: false })?.isFile())
      throw new StartError(`${path} is a file. Name a folder.`);
    const list = (await readList(join(path, FILE_LIST))) ?? { clubId, files: [] };
    if (list.clubId !== clubId)
      throw new StartError(`${path} holds another club's site. Name another folder.`);
    const folder = new SiteFolder(path, list);
    folder.refuseForeign(['index.html']);
    return folder;
  }

  async write(siteFiles: SiteFile[]): Promise<void> {
    const files = siteFiles.filter(({ path }) => path !== FILE_LIST);
    const paths = files.map(({ path }) => path);
    this.refuseForeign(paths);
    for (const folder of uniq(paths.map(dirname))) await makeFolder(join(this.path, folder));
    // First, so that a run which is cut short leaves nothing that the next takes for a stranger's.
    await this.putList(union(this.list.files, paths));
    for (const file of files) await this.put(file.path, await contentOf(file));
    for (const stale of difference(this.list.files, paths))
      await rm(join(this.path, stale), { force: true });
    await this.putList(paths);
  }

  private refuseForeign(paths: string[]): void {
    const foreign = difference(paths, this.list.files).find((path) =>
      lstatSync(join(this.path, path), { throwIfNoEntry: false }),
    );
    if (foreign) throw notOurs(join(this.path, foreign));
  }

  private putList(files: string[]): Promise<void> {
    return this.put(FILE_LIST, JSON.stringify({ ...this.list, files }, null, 2));
  }

  /** This process keeps what it writes to its owner, but a web server must be able to read these. */
  private async put(path: string, content: Buffer | string): Promise<void> {
    const unfinished = join(this.path, UNFINISHED);
    await writeFile(unfinished, content);
    await chmod(unfinished, 0o644);
    await rename(unfinished, join(this.path, path));
  }
}

async function readList(path: string): Promise<FileList | null> {
  if (!existsSync(path)) return null;
  const text = await readFile(path, 'utf8');
  const [, list] = attempt(() => JSON.parse(text) as FileList | null);
  if (Array.isArray(list?.files) && list.files.every((file) => OWN_PATH.test(file))) return list;
  throw notOurs(path);
}

async function makeFolder(path: string): Promise<void> {
  if (existsSync(path)) return;
  await makeFolder(dirname(path));
  await mkdir(path);
  await chmod(path, 0o755);
}

function notOurs(path: string): StartError {
  return new StartError(
    `${path} was not written by this command, so nothing has been changed. Move it away, or name another folder.`,
  );
}

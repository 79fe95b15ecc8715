import type { SiteFile } from './site-file';

/** It says which files are the site's own, so that the command replaces those and no others. */
export const FILE_LIST = 'balut-club.json';

export interface FileList {
  clubId: string;
  /** While a folder is being written, a path is there with its old checksum and its new one. */
  files: ListedFile[];
}

/** The checksum tells the site's file from one that somebody has put in its place. */
export type ListedFile = Pick<SiteFile, 'path' | 'crc'>;

export function listed(files: SiteFile[]): ListedFile[] {
  return files.map(({ path, crc }) => ({ path, crc }));
}

export function listInJson(list: FileList): string {
  return JSON.stringify(list, null, 2);
}

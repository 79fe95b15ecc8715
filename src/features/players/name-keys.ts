import { deburr } from 'es-toolkit';
import { tidyText } from '../../platform/http/fields';

/** Equal for two spellings of a name that differ only in case, spacing or invisible marks. */
export function nameKey(name: string): string {
  return tidyText(name.normalize('NFKC').replace(/\p{Cf}/gu, '')).toLowerCase();
}

/** For searching and sorting, where accents do not matter either. */
export function searchKey(name: string): string {
  return deburr(nameKey(name));
}

export function keysOf(name: string): { nameKey: string; searchKey: string } {
  return { nameKey: nameKey(name), searchKey: searchKey(name) };
}

/** A spreadsheet turns 007 into 7, or 7.0. */
export function memberNoKey(memberNo: string): string {
  return nameKey(memberNo).replace(/^0*(\d+)([.,]0)?$/, '$1');
}

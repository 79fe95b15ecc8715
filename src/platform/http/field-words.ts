import { lowerCase, upperFirst } from 'es-toolkit';

/** A field's name as words: "placingPoints" gives "Placing points", and "playerIds" "Players". */
export function fieldInWords(field: string): string {
  return upperFirst(lowerCase(field.replace(/Id(s?)$/, '$1').replace(/No$/, 'Number')));
}

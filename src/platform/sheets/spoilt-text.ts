import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Most are a word between # and ! or ?, which a member's #12 and a team's #A are not. */
const ERROR_VALUE = new RegExp(
  `^(?:${[
    /#[¡¿]?\p{Lu}[\p{L}\p{M}/_. ]*0?[!?]/u.source,
    /#\p{Lu}\/\p{Lu}/u.source,
    /#(?:NV|N\.A\.|N\/V|PUUTTUU|SAKNAS|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|GETTING_DATA|FMT)/u.source,
    /(?:Err|Fejl|Fehler|Feil|Fel|Fout) ?: ?[57]\d\d/u.source,
    /#{3,}/u.source,
  ].join('|')})$`,
  'u',
);

/** Whether this is what a spreadsheet, in any language, shows in place of a value. */
export function isErrorValue(text: string): boolean {
  return ERROR_VALUE.test(text.trim());
}

const SIGNS_OF_MISDECODING = [
  // The decoder had no letter for a byte.
  /[\uFFFD\u0080-\u009F]/u,
  // The program that saved the file had no byte for a letter.
  /\?\?|\?\p{L}|\p{L}\? +\p{L}/u,
  // A sign stands where another code page has a letter: £ukasz, Micha³, D¹browski.
  /[£¥¢¤¦§¨¬¯±³¹¼½¾¿¡¶¸÷]\p{L}|\p{L}[£¥¢¤¦§¨¬¯±¼¾¿¶¸÷]|\p{L}¹\p{L}|[ae]³(?!\S)/u,
  // Another alphabet comes out as accented letters alone, which no Latin one has four of in a row.
  /[\u00A1-\u00FF]{4}|^[\u00A1-\u00FF ]{3,}$|^[\u00A1-\u00BF][\u00A1-\u00FF]$/u,
  // Japanese, and the accents of an old Mac: JosŽ.
  /[‚ƒˆ˜‰]|[†‡][‘’“”]|\p{Ll}[ŽŠŸŒ](?!\p{Ll})/u,
];

/** Whether a name has plainly come through the wrong code page, or lost letters on the way. */
export function isMisdecoded(text: string): boolean {
  return SIGNS_OF_MISDECODING.some((sign) => sign.test(text)) || isUtf8ReadAsWestern(text);
}

/** Such as SÃ¸ren. */
function isUtf8ReadAsWestern(text: string): boolean {
  if (!/[Â-Åà-í][^ -~]/u.test(text)) return false;
  const bytes = iconv.encode(text, 'windows-1252');
  return isUtf8(bytes) && iconv.decode(bytes, 'windows-1252') === text;
}

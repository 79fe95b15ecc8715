// The API's messages are written for programs too. These say the same in the pages' own terms.
const REWORDINGS: [RegExp, string][] = [
  [/ To (correct it|do it again|replace them), send [^.]*If-Match\./, ''],
  [/ask again with force=true/, 'tick the box'],
  [/or use force/, 'or tick the box to close without them'],
  [/Read it again\./, 'Look at it again.'],
  [/Say which with dateOrder=dmy or dateOrder=mdy/, 'Say which under Dates'],
  [/dateOrder=\w+/, 'the one chosen under Dates'],
  [/with seasonId/, 'under Season'],
  [/name it in skipSheet/, 'tick its box above'],
  [/set countsForShield to false/, 'untick "Counts for the Shield"'],
  [/Withdraw them with lastGame/, 'Withdraw them under Edit'],
  [/their keepsTable/, 'their "Keep at table"'],
  [/\bmemberNo\b/, 'member number'],
];

export function inPlainWords(message: string): string {
  return REWORDINGS.reduce((text, [apiWords, plain]) => text.replace(apiWords, plain), message);
}

import { deburr, escapeRegExp, isPlainObject, mapValues } from 'es-toolkit';
import type { Db } from '../../platform/database/database';

const IN_CLUB = 'club_id = $1';
const IN_ITS_TOURNAMENTS = 'tournament_id IN (SELECT id FROM tournaments WHERE club_id = $1)';

/** Wherever someone may have typed a person's name. */
const FREE_TEXT = [
  { table: 'log_entries', column: 'by_name', type: 'text', within: IN_CLUB },
  { table: 'log_entries', column: 'summary', type: 'text', within: IN_CLUB },
  { table: 'log_entries', column: 'details', type: 'jsonb', within: IN_CLUB },
  { table: 'pad_revisions', column: 'by_name', type: 'text', within: IN_ITS_TOURNAMENTS },
  { table: 'pad_revisions', column: 'scorer', type: 'text', within: IN_ITS_TOURNAMENTS },
  { table: 'pad_revisions', column: 'reason', type: 'text', within: IN_ITS_TOURNAMENTS },
  { table: 'tournaments', column: 'spot_prizes', type: 'jsonb', within: IN_CLUB },
  { table: 'pads', column: 'scorer', type: 'text', within: IN_ITS_TOURNAMENTS },
];

export interface Erasure {
  words: string[];
  /** Other names, which stay whole even where one of the words is part of them. */
  spared: string[];
  standIn: string;
}

/** Replaces each of the words, with or without its accents, in a club's log, revisions and prizes. */
export async function eraseMentions(db: Db, clubId: string, erasure: Erasure): Promise<void> {
  const erase = eraser(erasure);
  for (const { table, column, type, within } of FREE_TEXT) {
    const rows = await db.query<{ value: unknown }[]>(
      `SELECT DISTINCT ${column} AS value FROM ${table} WHERE ${within} AND ${column} IS NOT NULL`,
      [clubId],
    );
    const changes = rows
      .map(({ value }) => ({ was: value, becomes: inEachText(value, erase) }))
      .filter(({ was, becomes }) => JSON.stringify(was) !== JSON.stringify(becomes));
    await db.query(
      `UPDATE ${table} SET ${column} = becomes
       FROM jsonb_to_recordset($2) AS change (was ${type}, becomes ${type})
       WHERE ${within} AND ${column} = was`,
      [clubId, JSON.stringify(changes)],
    );
  }
}

function eraser({ words, spared, standIn }: Erasure): (text: string) => string {
  const spellings = words.flatMap((word) => [word, deburr(word)]);
  const erasable = new Set(spellings.map((word) => word.toLowerCase()));
  const longestFirst = [...spellings, ...spared].sort((a, b) => b.length - a.length);
  // Thai and Chinese have no spaces between words, so only Latin neighbours rule a match out.
  const letter = '[\\p{Script=Latin}\\d]';
  const anyName = longestFirst.map(escapeRegExp).join('|');
  const mention = new RegExp(`(?<!${letter})(${anyName})(?!${letter})`, 'giu');

  return (text) =>
    text.replace(mention, (found) => {
      // Within a sentence, "may" and "will" in small letters are words, not names.
      const isPlainWord = found !== text && /^[a-z]+$/.test(found) && !spellings.includes(found);
      return erasable.has(found.toLowerCase()) && !isPlainWord ? standIn : found;
    });
}

function inEachText(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((each) => inEachText(each, change));
  return isPlainObject(value) ? mapValues(value, (each) => inEachText(each, change)) : value;
}

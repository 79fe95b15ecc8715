import type { SettingReason } from '../layout/file-fault';

/** The query parameter, or the part of the choices, that settles each. */
export const SETTING_OF: Record<SettingReason['code'], string> = {
  'rules-not-given': 'ruleSet',
  'games-not-given': 'games',
  'date-not-given': 'date',
  'year-not-given': 'year',
  'era-not-given': 'era',
  'date-order-not-given': 'dateOrder',
  'date-order-differs': 'dateOrder',
  'season-not-given': 'seasonId',
  'our-club-not-given': 'ourClub',
  'our-club-unknown': 'ourClub',
  'our-club-unlikely': 'ourClub',
  'encoding-not-given': 'encoding',
  'columns-not-understood': 'choices/columns',
  'row-not-understood': 'choices/rows',
  'results-stored-otherwise': 'choices/rows',
  'sheet-without-headings': 'skipSheet',
  'name-not-chosen': 'choices/names',
};

/** Where a user gives each setting. The page has fields, and the command line has options. */
export const ON_THE_PAGE = {
  ruleSet: 'under Rules',
  games: 'under Games a night',
  date: 'under Date',
  year: 'under Year',
  era: 'under Years',
  dateOrder: 'under Dates',
  givenDateOrder: 'chosen under Dates',
  seasonId: 'under Season',
  ourClub: 'under "Which club are you?"',
  encoding: 'under Alphabet',
  columns: 'above each column',
  rows: 'at its row number',
  skipSheet: 'choose to skip it',
  names: 'under Names',
};

export type SettingWords = typeof ON_THE_PAGE;

export function settingSentence(reason: SettingReason, words: SettingWords): string {
  switch (reason.code) {
    case 'rules-not-given':
      return `Say ${words.ruleSet} which rules the games had.`;
    case 'games-not-given':
      return `The file has nights' totals, but not how many games each is of. Say how many ${words.games}.`;
    case 'date-not-given':
      return `The file gives these results no date. Give one ${words.date}.`;
    case 'year-not-given':
      return `"${reason.date}" needs a year, and the sheet does not settle it. Give that date's ${words.year}.`;
    case 'era-not-given':
      return `"${reason.date}" could be in ${reason.common} or, as a Buddhist year, in ${reason.buddhist}. Say which ${words.era}.`;
    case 'date-order-not-given':
      return `"${reason.date}" could have its day or its month first. Say which ${words.dateOrder}.`;
    case 'date-order-differs':
      return `"${reason.date}" has its day and month in another order than the order ${words.givenDateOrder}.`;
    case 'season-not-given':
      return `${reason.seasons} seasons hold ${reason.day}. Say which ${words.seasonId}.`;
    case 'our-club-not-given':
      return `The file has players who may not be yours. Say ${words.ourClub} which are: ${reason.choices}. If all are yours, leave the Club column unread.`;
    case 'our-club-unknown':
      return `The file has no such club. Say ${words.ourClub} which players are yours: ${reason.choices}.`;
    case 'our-club-unlikely':
      return `${reason.cause} Choose again ${words.ourClub}.`;
    case 'encoding-not-given':
      return `"${reason.text}" has the wrong letters. Say which alphabet the file is in ${words.encoding}, or save it as .xlsx or CSV UTF-8.`;
    case 'columns-not-understood':
      return `${reason.cause} Say what is meant ${words.columns}.`;
    case 'row-not-understood':
      return `"${reason.label}" stands under the sheet's totals. Say ${words.rows} whether it is a player's results, or is to be left out.`;
    case 'results-stored-otherwise':
      return `${reason.question} If not, say ${words.rows} that the row is a player's results.`;
    case 'sheet-without-headings':
      return `No row has the headings: ${reason.needs}. Say what is meant ${words.columns}. If the sheet "${reason.sheet}" is not to be read, ${words.skipSheet}.`;
    case 'name-not-chosen':
      return `${reason.question} Say who is meant ${words.names}.`;
  }
}

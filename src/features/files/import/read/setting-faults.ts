/** A fault that a setting of the import can settle, with its figures. */
export type SettingReason =
  | { code: 'rules-not-given' }
  | { code: 'date-order-not-given'; date: string }
  | { code: 'date-order-differs'; date: string }
  | { code: 'season-not-given'; seasons: number; day: string }
  | { code: 'sheet-without-headings'; sheet: string; needs: string }
  | { code: 'name-not-chosen'; question: string };

/** The query parameter that settles each. */
export const SETTING_OF = {
  'rules-not-given': 'ruleSet',
  'date-order-not-given': 'dateOrder',
  'date-order-differs': 'dateOrder',
  'season-not-given': 'seasonId',
  'sheet-without-headings': 'skipSheet',
  'name-not-chosen': 'choices/names',
} as const;

/** Where a user gives each setting. The page has fields, and the command line has options. */
export interface SettingWords {
  ruleSet: string;
  dateOrder: string;
  givenDateOrder: string;
  seasonId: string;
  skipSheet: string;
  names: string;
}

export const ON_THE_PAGE: SettingWords = {
  ruleSet: 'under Rules',
  dateOrder: 'under Dates',
  givenDateOrder: 'chosen under Dates',
  seasonId: 'under Season',
  skipSheet: 'choose to skip it',
  names: 'under Names',
};

export function settingSentence(reason: SettingReason, words: SettingWords): string {
  switch (reason.code) {
    case 'rules-not-given':
      return `Say ${words.ruleSet} which rules the games had.`;
    case 'date-order-not-given':
      return `"${reason.date}" could have its day or its month first. Say which ${words.dateOrder}.`;
    case 'date-order-differs':
      return `"${reason.date}" has its day and month in another order than the order ${words.givenDateOrder}.`;
    case 'name-not-chosen':
      return `${reason.question} Say who is meant ${words.names}.`;
    case 'season-not-given':
      return `${reason.seasons} seasons hold ${reason.day}. Say which ${words.seasonId}.`;
    case 'sheet-without-headings':
      return `No row has the headings: ${reason.needs}. If the sheet "${reason.sheet}" is not to be read, ${words.skipSheet}.`;
  }
}

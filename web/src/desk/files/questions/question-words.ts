import type { Option } from '../../../ui/forms/fields';
import type { Setting } from '../draft/draft';

interface QuestionWords {
  /** The faults' sentences name it so. */
  label: string;
  hint: string;
  options?: readonly Option[];
}

export const QUESTIONS: Record<Setting, QuestionWords> = {
  games: { label: 'Games a night', hint: "How many games make up a night's total?" },
  date: { label: 'Date', hint: 'When were the results with no date played?' },
  year: { label: 'Year', hint: "In which year is each sheet's first date?" },
  dateOrder: {
    label: 'Dates',
    hint: 'Which comes first, the day or the month?',
    options: [
      ['', 'As the file shows'],
      ['dmy', 'Day first: 19/3/2026'],
      ['mdy', 'Month first: 3/19/2026'],
    ],
  },
  era: {
    label: 'Years',
    hint: 'What does a year of two figures mean?',
    options: [
      ['', 'As the file shows'],
      ['common', 'Western: 26 is 2026'],
      ['buddhist', 'Buddhist: 69 is 2569, or 2026'],
    ],
  },
  seasonId: {
    label: 'Season',
    hint: 'Which season do the nights join?',
    options: [['', 'By each date']],
  },
  encoding: {
    label: 'Alphabet',
    hint: 'Choose the one in which the names look right.',
    options: [
      ['', 'As the file shows'],
      ['windows-1252', 'Western European, Nordic'],
      ['macintosh', 'Western European, from an old Mac'],
      ['windows-1250', 'Central European, such as Polish'],
      ['windows-1257', 'Baltic'],
      ['windows-1251', 'Cyrillic'],
      ['windows-1253', 'Greek'],
      ['windows-1254', 'Turkish'],
      ['windows-874', 'Thai'],
      ['gbk', 'Chinese, simplified'],
      ['big5', 'Chinese, traditional'],
      ['shift_jis', 'Japanese'],
      ['euc-kr', 'Korean'],
    ],
  },
};

export const KINDS = [
  ['results', 'Results'],
  ['players', 'A roster'],
  ['honours', 'Past winners'],
] as const;

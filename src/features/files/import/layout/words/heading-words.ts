import { withPlainDigits } from '../../../../clubs/thai-figures';
import { EVENT_MEANINGS, type Meaning } from '../meanings';

/** What people head each column with, in English, Danish and Thai. Case, spaces and marks do not matter. */
const SPELLINGS: Partial<Record<Meaning, string>> = {
  Player: `player, name, names, player name, full name, member name, player's name,
    navn, spiller, spillernavn, deltager, fulde navn, ชื่อ, ผู้เล่น, ชื่อผู้เล่น, ชื่อ-นามสกุล, ชื่อ-สกุล, รายชื่อ`,
  'First name': 'first name, first, forename, given name, christian name, fornavn, ชื่อจริง',
  'Last name': 'last name, last, surname, family name, efternavn, นามสกุล, สกุล',
  'Member No': `member no, member number, member nr, member id, membership no, membership number,
    medlemsnr, medlemsnummer, เลขสมาชิก, เลขที่สมาชิก, รหัสสมาชิก, หมายเลขสมาชิก`,
  Email: 'email, email address, mail, mailadresse, emailadresse, อีเมล, อีเมล์',
  Guest: 'guest, gæst, แขก',
  Left: 'left, has left, date left, left on, resigned, former member, udmeldt, ลาออก',
  Categories: 'categories, category, kategorier, kategori, ประเภท',
  Date: 'date, dates, date played, dato, spilledato, วันที่',
  Tournament: 'tournament, event, competition, turnering, การแข่งขัน, รายการแข่งขัน',
  Team: 'team, hold, ทีม',
  Game: 'game, game no, game number, round, spil, spil nr, runde, เกม, เกมที่, รอบ, รอบที่',
  Score: 'score, scores, result, resultat, คะแนน',
  Games: 'games, games played, no of games, number of games, antal spil, จำนวนเกม',
  Total: `total, tot, totals, total score, night total, sum, i alt, samlet, total i alt,
    รวม, คะแนนรวม, รวมคะแนน`,
  'Grand total': 'grand total, season total, year total, overall, sæsontotal, รวมทั้งหมด',
  Points: 'points, pts, point, total points, แต้ม',
  'Rule Set': 'rule set',
  Season: 'season, sæson, ฤดูกาล',
  Trophy: 'trophy, pokal, ถ้วย, ถ้วยรางวัล',
  Shield: 'shield',
  'Throw-off': 'throw-off',
  Club: 'club, home club, klub, สโมสร, ชมรม',
  ...Object.fromEntries(EVENT_MEANINGS.map((meaning) => [meaning, meaning])),
  'Not read': `#, pos, position, place, placing, rank, ranking, no, nr, order, average, avg, ave, mean,
    best, high, highest, low, lowest, max, min, notes, note, comment, comments, remarks, nights,
    played, attended, attendance, events, handicap, hcp, paid, fee, table, venue, ranked on, nickname,
    phone, mobile, tel, joined, member since, born, week, night, baluts, winner, host, runner-up, president, chairman, secretary, plads, placering, gennemsnit, snit, gns, noter,
    bemærkninger, antal, aftener, bord, sted, telefon, uge, aften, indmeldt, vinder, อันดับ, ลำดับ, ลำดับที่, ที่,
    เฉลี่ย, ค่าเฉลี่ย, คะแนนเฉลี่ย, หมายเหตุ, โต๊ะ, ชื่อเล่น`,
};

/** On an honours board, these come first. */
const HONOURS_SPELLINGS: Partial<Record<Meaning, string>> = {
  Year: 'year, years, season, date, år, årstal, sæson, ปี, พ.ศ., ปี พ.ศ.',
  Trophy: 'competition, event, award, tournament, cup, turnering, รายการ',
  Player: 'winner, winners, won by, champion, vinder, mester, ผู้ชนะ, ผู้ชนะเลิศ, แชมป์',
};

const GAME =
  /^(?:game|gm|g|round|rnd|rd|r|score|spil|runde|เกม(?:ส์)?(?:ที่)?|(?:รอบ|ตา)(?:ที่)?)?(\d+)(?:score)?$/;
const GAME_AFTER_NUMBER = /^(\d+)(?:(?:st|nd|rd|th)?(?:game|round|spil|runde)|st|nd|rd|th)$/;

/** Equal for two ways of typing one heading. One such as "#" is all marks, and keeps them. */
export function headingKey(heading: string): string {
  const letters = withPlainDigits(heading)
    .toLowerCase()
    .replace(/^member\s*#/, 'memberno')
    .replace(/[^\p{L}\p{M}\d]/gu, '');
  return letters || heading;
}

function bySpelling(spellings: Partial<Record<Meaning, string>>): Map<string, Meaning> {
  return new Map(
    Object.entries(spellings).flatMap(([meaning, list = '']) =>
      list.split(',').map((spelling) => [headingKey(spelling), meaning as Meaning] as const),
    ),
  );
}

const USUAL = bySpelling(SPELLINGS);
const OF_HONOURS = bySpelling(HONOURS_SPELLINGS);

/** What a heading means by its own words. A bare number is left to `gameIn`. */
export function meaningIn(heading: string, isHonours = false): Meaning | null {
  const key = headingKey(heading);
  const named = (isHonours ? OF_HONOURS.get(key) : null) ?? USUAL.get(key);
  if (named) return named;
  const game = /\p{L}/u.test(key) ? gameIn(heading) : null;
  return game === null ? null : `Game ${game}`;
}

/** The number in "Game 2", "R2", "2nd game" or "2". */
export function gameIn(heading: string): number | null {
  if (/\d\D+\d/.test(heading)) return null;
  const key = headingKey(heading);
  const number = (GAME.exec(key) ?? GAME_AFTER_NUMBER.exec(key))?.[1];
  return number === undefined ? null : Number(number);
}

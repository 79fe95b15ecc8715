import type { INestApplicationContext } from '@nestjs/common';
import type { ClubAccess } from '../../features/identity/access/club-access';
import { PastWinnersService } from '../../features/results/past-winners/past-winners.service';

/** Year by year, the latest first. Some are on the roster, and some have long since left. */
const OLD_BOARD = {
  'The Shield': [['Ingrid Holm'], ['Mei Chan'], ['Ingrid Holm'], ['Alec Munro']],
  'Balut Cup': [['Mei Chan'], ['Nok Srisai', 'Vera Lindqvist'], ['Mei Chan']],
  'Interport Trophy': [['Riverside Club A'], ['Harbour Lights B']],
};

/** The winners of the years before the club kept its scores here. */
export async function typeOldBoard(
  app: INestApplicationContext,
  access: ClubAccess,
  firstYearWithScores: number,
): Promise<void> {
  for (const [trophy, years] of Object.entries(OLD_BOARD)) {
    for (const [index, names] of years.entries()) {
      const year = String(firstYearWithScores - 1 - index);
      for (const name of names) {
        await app.get(PastWinnersService).create(access, { year, trophy, name });
      }
    }
  }
}

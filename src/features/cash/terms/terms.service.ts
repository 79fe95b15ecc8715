import { Injectable } from '@nestjs/common';
import { once } from 'es-toolkit';
import { checkPrizes } from '../../../domain/cash/check-prizes';
import { minorDigits } from '../../../domain/cash/money';
import type { CashTerms } from '../../../domain/cash/terms';
import { Database } from '../../../platform/database/database';
import { Problem, refuseIfAny } from '../../../platform/http/problem';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { refuseUnknownCategories } from '../../tournaments/prize-lists/check-categories';
import {
  addClubPrizes,
  addOpenPrizes,
  addOwnPrizes,
} from '../../tournaments/prize-lists/prize-list-store';
import { loadTournament } from '../../tournaments/tournament-store';
import { loadMoneyOf } from '../payments/payment-store';
import { findClubTerms, findSheet } from '../sheets/sheet-store';
import { selectSheetIds } from '../sheets/sheets.queries';
import { StoredSheet } from '../sheets/stored-sheet.entity';
import { ClubTerms } from './club-terms.entity';
import { changeOfTerms } from './terms-in-words';
import {
  CURRENCIES,
  type CashTermsDto,
  type ClubCashDto,
  type CurrencyDto,
  type NewCashTermsDto,
} from './terms.dto';

const listCurrencies = once((): CurrencyDto[] =>
  CURRENCIES.map((currency) => ({ currency, digits: minorDigits(currency) })),
);

@Injectable()
export class TermsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async ofClub({ club }: ClubAccess): Promise<ClubCashDto> {
    return { terms: await findClubTerms(this.database.db, club.id), currencies: listCurrencies() };
  }

  setForClub(access: ClubAccess, asked: NewCashTermsDto): Promise<CashTermsDto> {
    const clubId = access.club.id;
    return this.writes.run(access, async (db) => {
      const before = await findClubTerms(db, clubId);
      const terms = toTerms(asked, before);
      await refuseUnknownCategories(db, clubId, terms.prizes);
      await db.upsert(ClubTerms, { clubId, terms }, ['clubId']);
      const details = changeOfTerms(before, terms);
      if (!details) return { answer: terms, change: null };
      const isClubsLonger = await addClubPrizes(db, clubId, terms.prizes);
      // A night with no sheet pays by these terms, though play has begun or it has its own prizes.
      const [sheets] = await selectSheetIds(db, { clubId });
      const isAnyNightsLonger = await addOpenPrizes(db, clubId, terms.prizes, sheets!.ids);
      const leavesResults = !isClubsLonger && !isAnyNightsLonger;
      return {
        answer: terms,
        change: { action: 'cash.terms-set', details, leavesResults },
      };
    });
  }

  turnOff(access: ClubAccess): Promise<void> {
    return this.writes.run(access, async (db) => {
      const { affected } = await db.delete(ClubTerms, { clubId: access.club.id });
      return {
        answer: undefined,
        change: affected ? { action: 'cash.turned-off', leavesResults: true } : null,
      };
    });
  }

  setForTournament(access: ClubAccess, id: string, asked: NewCashTermsDto): Promise<CashTermsDto> {
    return this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, id);
      const before = (await findSheet(db, id))?.terms ?? null;
      const terms = toTerms(asked, before ?? (await findClubTerms(db, access.club.id)));
      await refuseUnknownCategories(db, access.club.id, terms.prizes);
      if (before && before.currency !== terms.currency) {
        if ((await loadMoneyOf(db, id)).hasMoney) {
          const detail = `${tournament.name} has payments in ${before.currency}. To change its currency, first take them back, or delete its cash sheet.`;
          throw Problem.conflict('has-payments', detail);
        }
        await db.update(StoredSheet, id, { tinCount: null });
      }
      await db.upsert(StoredSheet, { tournamentId: id, terms }, ['tournamentId']);
      const details = changeOfTerms(before, terms);
      if (!details) return { answer: terms, change: null };
      const isListLonger = await addOwnPrizes(db, tournament, terms.prizes);
      const leavesResults = before !== null && !isListLonger;
      return {
        answer: terms,
        change: {
          action: 'cash.night-terms-set',
          ...inTournament(tournament),
          details,
          leavesResults,
        },
      };
    });
  }
}

function toTerms(asked: NewCashTermsDto, before: CashTerms | null): CashTerms {
  const { currency, memberFee, guestFee, keptPerFee = 0, potPercent = 100, roundTo = 1 } = asked;
  if (keptPerFee > Math.max(memberFee, guestFee))
    throw Problem.invalidField('keptPerFee', 'The club cannot keep more than a whole fee.');
  const prizes = asked.prizes.map((prize) => ({ ...prize, rollsOver: prize.rollsOver ?? false }));
  refuseIfAny(
    checkPrizes(prizes).map(({ path, detail }) => ({ path: ['prizes', ...path], detail })),
  );
  // A later Node.js can give a currency other digits, which must not rescale the stored amounts.
  const digits = before?.currency === currency ? before.digits : minorDigits(currency);
  const otherRollovers = asked.otherRollovers ?? 'wait';
  const fees = { memberFee, guestFee, ...(keptPerFee > 0 && { keptPerFee }) };
  return { currency, digits, ...fees, potPercent, roundTo, prizes, otherRollovers };
}

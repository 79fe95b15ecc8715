import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { paidOtherAmount } from '../../../src/domain/cash/terms';
import { download } from '../api/client';
import { useRead } from '../api/reading';
import type { CashSheetDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { FailedTaps } from '../taps/failed-taps';
import type { TournamentProps } from '../tournament/tournament-props';
import { useMayReadDesk } from '../tournament/use-may-read-desk';
import { useNightCash } from '../tournament/use-night-cash';
import { Section } from '../ui/frame';
import { chosenPaper, Downloads } from '../ui/sharing/downloads';
import { Empty, Loaded } from '../ui/states';
import { count, dayInWords, listOf } from '../ui/words';
import { amountInWords } from './amounts/amount-words';
import { CASH } from './fees/fee-taps';
import { useFees, type Fees } from './fees/use-fees';
import { Balance, Glance } from './sheets/balance';
import { FeeList } from './sheets/fee-list';
import { LateFees } from './sheets/late-fees';
import { NightTermsActions } from './sheets/night-terms';
import { HandingOver, Prizes } from './sheets/prize-money';
import { Tin } from './sheets/tin';
import { TermsSummary } from './terms/terms-summary';
import './cash.css';

export function NightCashPage({ tournament }: TournamentProps): ReactElement {
  const { mayRun } = useClub();
  const fees = useFees(tournament);
  if (!fees.maySee)
    return <Empty>The night is closed, so its cash is now with the secretary.</Empty>;
  return (
    <>
      <Loaded from={fees.reading}>
        {({ sheet }) => (
          <>
            {sheet ? <Sheet {...{ fees, sheet }} /> : <Empty>This night has no cash sheet.</Empty>}
            {mayRun && <NightTermsActions tournamentId={tournament.id} sheet={sheet} />}
          </>
        )}
      </Loaded>
      <FailedTaps taps={fees.failed} />
    </>
  );
}

function Sheet({ fees, sheet }: { fees: Fees; sheet: CashSheetDto }): ReactElement {
  const { tournamentId, terms, totals, pot, kept, owed } = sheet;
  const { mayRunNight } = useClub();
  const mayReadList = useMayReadDesk(tournamentId);
  const { data: list } = useRead(
    '/tournaments/{tournamentId}/prize-list',
    { tournamentId },
    () => mayRunNight && mayReadList(),
  );
  const isOpen = sheet.state === 'open';
  const hasNoMoneyYet = isOpen && totals.takings === 0 && owed.handedOver === 0;
  return (
    <>
      <Glance money={terms} {...{ totals, pot, isOpen }} />
      <Caveats sheet={sheet} />
      <div className="beside">
        <div>
          <FeeList {...{ fees, sheet }} />
          <Prizes {...{ fees, sheet }} />
        </div>
        <div>
          <HandingOver {...{ fees, sheet }} />
          <LateFees sheet={sheet} />
          <Tin sheet={sheet} />
        </div>
      </div>
      <Section title="The balance">
        {hasNoMoneyYet ? (
          <Empty>No fees have been taken yet.</Empty>
        ) : (
          <Balance money={terms} {...{ totals, kept }} />
        )}
        <Downloads
          what="the cash sheet"
          formats={['pdf', 'xlsx']}
          fetch={(format) =>
            download('get', `${CASH}.${format}`, { tournamentId, paper: chosenPaper() })
          }
        />
      </Section>
      <Section title="This night's fees and prizes">
        <TermsSummary terms={terms} listed={list?.prizes ?? []} />
      </Section>
    </>
  );
}

function Caveats({ sheet }: { sheet: CashSheetDto }): ReactElement {
  const { state, waitsFor, totals, terms, feesSincePot } = sheet;
  const topUp = totals.topUp + Math.min(0, feesSincePot);
  return (
    <>
      {state === 'open' && (
        <p className="muted">The prizes can change until the night is closed.</p>
      )}
      {state === 'cancelled' && (
        <p className="notice">
          The night is cancelled. As you give each fee back, tap it and say so.
        </p>
      )}
      {waitsFor && (
        <p className="notice">
          <Link href={`/tournaments/${waitsFor.tournamentId}`}>
            {waitsFor.name}, {dayInWords(waitsFor.date)}
          </Link>{' '}
          is still open. Closing it may roll more over to this night.
        </p>
      )}
      {state === 'closed' && topUp > 0 && (
        <p className="notice">
          The prizes come to more than the pot, so the club adds {amountInWords(topUp, terms)}.
        </p>
      )}
    </>
  );
}

/** For Finish. Where the club takes fees, it also leads to starting a sheet that was forgotten. */
export function CashPointer({ tournament }: TournamentProps): ReactElement | null {
  const { slug, mayRun } = useClub();
  const { sheet } = useNightCash(tournament);
  const usual = useRead('/clubs/{slug}/cash-terms', { slug }, mayRun && sheet === null).data?.terms;
  if (!sheet && !usual) return null;
  const figures = sheet && [
    `${amountInWords(sheet.totals.takings, sheet.terms)} taken`,
    `${amountInWords(sheet.owed.unpaid, sheet.terms)} in fees still owed`,
    `${amountInWords(sheet.owed.toHandOver, sheet.terms)} in prizes to hand over`,
  ];
  return (
    <Section title="The cash">
      <p>{figures ? `${listOf(figures)}.` : 'No money was recorded at this night.'}</p>
      {sheet && <ToLookAt sheet={sheet} />}
      <Link className="button" href={`/tournaments/${tournament.id}/cash`}>
        Open the cash sheet
      </Link>
    </Section>
  );
}

function ToLookAt({ sheet }: { sheet: CashSheetDto }): ReactElement {
  const held = sheet.prizes.filter(({ outcome }) => outcome === 'unknown').map(({ name }) => name);
  const others = sheet.players.filter(paidOtherAmount).length;
  return (
    <>
      {held.length > 0 && (
        <p className="notice">
          The money for {listOf(held)} is held, since totals do not show who won. A secretary
          settles it on the cash sheet.
        </p>
      )}
      {others > 0 && (
        <p className="notice">{count(others, 'player')} paid another amount than the fee.</p>
      )}
      {sheet.tin.count?.outdated && <p className="notice">The count of the tin is out of date.</p>}
    </>
  );
}

import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { download } from '../api/client';
import { useRead } from '../api/reading';
import type { CashSheetDto } from '../api/schema';
import { useClub } from '../club/club-frame';
import { FailedTaps } from '../taps/failed-taps';
import type { TournamentProps } from '../tournament/tournament-props';
import { Section } from '../ui/frame';
import { chosenPaper, Downloads } from '../ui/sharing/downloads';
import { Empty, Loaded } from '../ui/states';
import { dayInWords, listOf } from '../ui/words';
import { amountInWords } from './amounts/amount-words';
import { CASH } from './fees/fee-taps';
import { useFees, type Fees } from './fees/use-fees';
import { Balance, Glance } from './sheets/balance';
import { FeeList } from './sheets/fee-list';
import { NightTermsActions } from './sheets/night-terms';
import { HandingOver, Prizes } from './sheets/prize-money';
import { Tin } from './sheets/tin';
import { TermsSummary } from './terms/terms-summary';
import './cash.css';

export function NightCashPage({ tournament }: TournamentProps): ReactElement {
  const { mayRun } = useClub();
  const fees = useFees(tournament);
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
  const { tournamentId, terms, totals, pot, kept } = sheet;
  return (
    <>
      <Glance money={terms} {...{ totals, pot }} />
      <Caveats sheet={sheet} />
      <div className="beside">
        <div>
          <FeeList {...{ fees, sheet }} />
          <Prizes {...{ fees, sheet }} />
        </div>
        <div>
          <HandingOver {...{ fees, sheet }} />
          <Tin sheet={sheet} mayChange={fees.mayChange} />
        </div>
      </div>
      <Section title="The balance">
        <Balance money={terms} {...{ totals, kept }} />
        <Downloads
          what="the cash sheet"
          formats={['pdf', 'xlsx']}
          fetch={(format) =>
            download('get', `${CASH}.${format}`, { tournamentId, paper: chosenPaper() })
          }
        />
      </Section>
      <Section title="This night's fees and prizes">
        <TermsSummary terms={terms} />
      </Section>
    </>
  );
}

function Caveats({ sheet }: { sheet: CashSheetDto }): ReactElement {
  const { state, waitsFor, totals, terms } = sheet;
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
      {state === 'closed' && totals.topUp > 0 && (
        <p className="notice">
          The prizes come to more than the pot, so the club adds{' '}
          {amountInWords(totals.topUp, terms)}.
        </p>
      )}
    </>
  );
}

/** For Finish. Where the club takes fees, it also leads to starting a sheet that was forgotten. */
export function CashPointer({ tournament }: TournamentProps): ReactElement | null {
  const { slug, mayRun } = useClub();
  const sheet = useRead(CASH, { tournamentId: tournament.id }).data?.sheet;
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
      <Link className="button" href={`/tournaments/${tournament.id}/cash`}>
        Open the cash sheet
      </Link>
    </Section>
  );
}

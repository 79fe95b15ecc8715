import { compact } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { currencyKey } from '../../../../src/domain/cash/money';
import { download } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import type { CurrencyDto, SeasonCurrencyDto, SeasonNightCashDto } from '../../api/schema';
import { shownSeason } from '../../api/shown-season';
import { useClub } from '../../club/club-frame';
import { Select } from '../../ui/forms/fields';
import { Section } from '../../ui/frame';
import { chosenPaper, Downloads } from '../../ui/sharing/downloads';
import { Empty, Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { dayInWords, toldApart } from '../../ui/words';
import { amountInWords, figureOf } from '../amounts/amount-words';
import { Balance, Glance } from './balance';
import { differenceInWords } from './tin';

const SEASON_CASH = '/seasons/{seasonId}/cash';

/** While the cash sheet is off, it shows only if the season has money from before, or there are others. */
export function SeasonSheet({ isOn }: { isOn: boolean }): ReactElement | null {
  const { slug, today } = useClub();
  const [chosenId, choose] = useState('');
  const seasons = useList('/clubs/{slug}/seasons', { slug }).data ?? [];
  const seasonId = shownSeason(seasons, today, `season=${chosenId}`)?.id ?? '';
  const reading = useRead(SEASON_CASH, { seasonId }, seasonId !== '');
  const mayHaveMoney = isOn || seasons.length > 1 || Boolean(reading.data?.currencies.length);
  if (seasonId === '' || !mayHaveMoney) return null;
  return (
    <Section title="The season's sheet">
      <Select
        label="Season"
        options={seasons.map(({ id, name }) => [id, name])}
        value={seasonId}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      <Loaded from={reading}>
        {({ currencies }) =>
          currencies.length === 0 ? (
            <Empty>No night of this season has taken any money.</Empty>
          ) : (
            <>
              {currencies.map((each) => (
                <InOneCurrency key={currencyKey(each)} sheet={each} />
              ))}
              <Downloads
                what="the season's sheet"
                formats={['pdf', 'xlsx']}
                fetch={(format) =>
                  download('get', `${SEASON_CASH}.${format}`, { seasonId, paper: chosenPaper() })
                }
              />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function InOneCurrency({ sheet }: { sheet: SeasonCurrencyDto }): ReactElement {
  const { totals, nights } = sheet;
  const unsettled = nights.filter((night) => night.unsettled.length > 0);
  const figure = (part: keyof typeof totals) => (night: SeasonNightCashDto) =>
    figureOf(night.totals[part], sheet);
  return (
    <>
      <Glance totals={totals} money={sheet} />
      <Table
        label={`Nights, in ${sheet.currency}`}
        rows={nights}
        keyOf={({ tournamentId }) => tournamentId}
        columns={[
          {
            heading: 'Night',
            kind: 'name',
            cell: (night) => (
              <>
                <NightLink night={night} />
                <small>{notesOn(night, sheet)}</small>
              </>
            ),
          },
          { heading: 'Fees', kind: 'figure', cell: figure('takings') },
          { heading: 'Prizes', kind: 'figure', cell: figure('paidOut') },
          { heading: 'Rolls over', kind: 'minor', cell: figure('rolledOver') },
          { heading: 'Club keeps', kind: 'minor', cell: figure('kept') },
        ]}
      />
      <Balance totals={totals} money={sheet} />
      {unsettled.length > 0 && (
        <>
          <h3>Still to settle</h3>
          <ul className="card plain" aria-label="Still to settle">
            {unsettled.map((night) => (
              <li key={night.tournamentId}>
                <NightLink night={night} />
                <small>{debtsOf(night, sheet).join(' ')}</small>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function NightLink({ night }: { night: SeasonNightCashDto }): ReactElement {
  return (
    <Link href={`/tournaments/${night.tournamentId}/cash`}>
      {night.name}, {dayInWords(night.date, 'short')}
    </Link>
  );
}

function notesOn(night: SeasonNightCashDto, money: CurrencyDto): string {
  const { state, difference, countOutdated, otherAmounts } = night;
  return compact([
    state !== 'closed' && state,
    otherAmounts > 0 && `${otherAmounts} paid another amount`,
    difference && `tin ${differenceInWords(difference, money)}`,
    countOutdated && "tin's count out of date",
  ]).join(', ');
}

function debtsOf({ unsettled }: SeasonNightCashDto, money: CurrencyDto): string[] {
  const words = (amount: number): string => amountInWords(amount, money);
  return toldApart(unsettled).flatMap(({ name, owes, won, handedOver }) =>
    compact([
      owes > 0 && `${name} owes a fee of ${words(owes)}.`,
      won > handedOver && `${name} is to be handed ${words(won - handedOver)}.`,
      won < handedOver && `${name} is to give back ${words(handedOver - won)}.`,
    ]),
  );
}

import { groupBy, sumBy } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { moneyInWords } from '../../../../src/domain/cash/money';
import { ROW_NAMES } from '../../../../src/domain/rules/rows';
import type {
  MovedMoneyDto,
  MovedPrizeDto,
  NightChangesDto,
  RescoringPreviewDto,
  ResultDto,
  UnscoredCardDto,
} from '../../api/schema';
import { MovedRows } from '../../club/results/moved-rows';
import { Table } from '../../ui/table';
import { count, dayInWords, listOf, numbered } from '../../ui/words';

/** What a rescoring would do: first in all, and then night by night. */
export function RescoringChanges({ nights, shields, money }: RescoringPreviewDto): ReactElement {
  if (nights.length === 0) return <p>These nights have just those rules already.</p>;
  const cards = sumBy(nights, (night) => night.cards.length);
  const unscored = sumBy(nights, (night) => night.unscored.length);
  const touched = nights.filter((night) => factsOf(night).length > 0);
  return (
    <>
      <p>
        {cards === 0 ? 'No card' : count(cards, 'card')} would earn something else.{' '}
        {unscored > 0 && `${count(unscored, 'card')} with no boxes cannot be rescored.`}
      </p>
      {shields.map((table, index) => (
        <MovedRows key={index} {...table} />
      ))}
      {money.length > 0 && <MovedMoney money={money} />}
      {touched.map((night) => (
        <details key={night.tournamentId} open={touched.length === 1}>
          <summary>
            {dayInWords(night.date)}, {night.tournament}: {factsOf(night).join(', ')}
          </summary>
          <NightChanges {...night} />
        </details>
      ))}
    </>
  );
}

function factsOf({
  cards,
  winners,
  prizes,
  unscored,
  lapsedJackpots,
  lapsedThrowOffs,
}: NightChangesDto): string[] {
  const facts = [
    winners.length > 0 && 'another winner',
    cards.length > 0 && count(cards.length, 'card'),
    prizes.length > 0 && count(prizes.length, 'prize'),
    lapsedThrowOffs.length > 0 && count(lapsedThrowOffs.length, 'throw-off'),
    lapsedJackpots.length > 0 && count(lapsedJackpots.length, 'jackpot throw'),
    unscored.length > 0 && `${unscored.length} not rescored`,
  ];
  return facts.filter((fact) => fact !== false);
}

function NightChanges(night: NightChangesDto): ReactElement {
  const { tournament, cards, winners, prizes, tables, unscored, lapsedJackpots, lapsedThrowOffs } =
    night;
  return (
    <>
      <ul>
        {[...winners, ...prizes].map((prize, index) => (
          <li key={index}>{prizeInWords(prize)}</li>
        ))}
        {lapsedThrowOffs.map(({ names }, index) => (
          <li key={index}>
            The throw-off of {listOf(names)} would lapse, since their tie would be gone.
          </li>
        ))}
        {lapsedJackpots.map(({ name, game, row, figure }, index) => (
          <li key={index}>
            {name}'s {ROW_NAMES[row]} jackpot of {figure}, in game {game}, would count as a scratch.
          </li>
        ))}
        {unscoredInWords(unscored).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {tables.map((table) => (
        <MovedRows key={table.kind} {...table} />
      ))}
      {cards.length > 0 && (
        <Table
          label={`Cards of ${tournament}, ${dayInWords(night.date)}`}
          rows={cards}
          keyOf={(card) => cards.indexOf(card)}
          columns={[
            { heading: 'Card', cell: ({ name, game }) => `${name}, game ${game}` },
            { heading: 'Now', kind: 'figure', cell: ({ before }) => inFigures(before) },
            { heading: 'Would be', kind: 'figure', cell: ({ after }) => inFigures(after) },
          ]}
        />
      )}
    </>
  );
}

function prizeInWords({ name, before, after }: MovedPrizeDto): string {
  return `${name} would go to ${listOf(after) || 'nobody'}, in place of ${listOf(before) || 'nobody'}.`;
}

function unscoredInWords(cards: UnscoredCardDto[]): string[] {
  const byKind = groupBy(cards, ({ imported }) => (imported ? 'Imported' : 'A total alone'));
  return Object.entries(byKind).map(([kind, own]) => {
    const whose = Object.entries(groupBy(own, ({ name }) => `${name},`)).map(
      ([name, theirs]) =>
        `${name} ${numbered(
          'game',
          theirs.map(({ game }) => game),
        )}`,
    );
    return `${kind}, and so not rescored: ${whose.join('; ')}.`;
  });
}

function inFigures({ score, points }: ResultDto): ReactNode {
  return points === null ? score : `${count(points, 'pt')} (${score})`;
}

function MovedMoney({ money }: { money: MovedMoneyDto[] }): ReactElement {
  return (
    <>
      <Table
        label="Changes: Prize money"
        rows={money}
        keyOf={(row) => money.indexOf(row)}
        columns={[
          {
            heading: 'Prize money',
            cell: ({ name, night }) => `${name}, ${dayInWords(night.date, 'short')}`,
          },
          { heading: 'Now', kind: 'figure', cell: (row) => moneyInWords(row.before, row) },
          { heading: 'Would be', kind: 'figure', cell: (row) => moneyInWords(row.after, row) },
        ]}
      />
      <p className="muted">
        What was handed over stays recorded, so each cash sheet shows what is then owed.
      </p>
    </>
  );
}

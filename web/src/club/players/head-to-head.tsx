import { groupBy } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { headToHead, type Tally } from '../../../../src/domain/ranking/head-to-head';
import { useList, useRead } from '../../api/reading';
import type { CareerDto, PlayedNightDto } from '../../api/schema';
import { Select } from '../../ui/forms/fields';
import { Section } from '../../ui/frame';
import { Empty, Loaded } from '../../ui/states';
import { Table } from '../../ui/table';
import { useClub } from '../club-frame';
import { rosterToldApart } from '../use-told-apart';

/** It is worked out here, from two careers, since a published site cannot hold every pair's. */
export function HeadToHead({ career }: { career: CareerDto }): ReactElement {
  const { slug, meId } = useClub();
  const [chosenId, choose] = useState<string | null>(null);
  const { data: roster = [] } = useList('/clubs/{slug}/players', { slug });
  const others = rosterToldApart(roster).filter(({ id }) => id !== career.playerId);
  const rivalId = others.find(({ id }) => id === (chosenId ?? meId))?.id ?? '';
  const rival = useRead('/players/{playerId}/career', { playerId: rivalId }, rivalId !== '');
  return (
    <Section title="Head to head">
      <Select
        label="Against"
        value={rivalId}
        onChange={(event) => choose(event.currentTarget.value)}
        options={[['', 'Choose a player'], ...others.map(({ id, name }) => [id, name] as const)]}
      />
      {rivalId && (
        <Loaded from={rival}>{(theirs) => <Meetings own={career} theirs={theirs} />}</Loaded>
      )}
    </Section>
  );
}

function Meetings({ own, theirs }: { own: CareerDto; theirs: CareerDto }): ReactElement {
  const cardsOf = (nights: PlayedNightDto[]): Parameters<typeof headToHead>[0] =>
    nights.flatMap(({ tournamentId, cards }) => cards.map((card) => ({ ...card, tournamentId })));
  const theirCards = cardsOf(theirs.nights);
  const meetings = Object.entries(groupBy(own.nights, ({ scoring }) => scoring))
    .map(([scoring, nights]) => ({
      scoring,
      rules: nights[0]!.ruleSetName,
      ...headToHead(cardsOf(nights), theirCards),
    }))
    .filter(({ nights }) => nights.won + nights.level + nights.lost > 0);
  if (meetings.length === 0) return <Empty>They have not played on the same night.</Empty>;
  const inWords = ({ won, level, lost }: Tally): string =>
    `won ${won}, level ${level}, lost ${lost}`;
  return (
    <>
      <small>
        How <bdi>{own.name}</bdi> has fared:
      </small>
      <Table
        label="Head to head"
        rows={meetings}
        keyOf={({ scoring }) => scoring}
        columns={[
          { heading: 'Rules', kind: 'name', cell: ({ rules }) => rules },
          { heading: 'Games at one table', cell: ({ games }) => inWords(games) },
          { heading: 'Nights', cell: ({ nights }) => inWords(nights) },
        ]}
      />
    </>
  );
}

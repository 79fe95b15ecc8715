import { difference } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { MOST_AT_A_TABLE } from '../../../../src/domain/rules/rule-set';
import { api } from '../../api/client';
import { useList, useRead } from '../../api/reading';
import type { PadDto } from '../../api/schema';
import { describeCard } from '../../pads/cards';
import { isAt, sameOrInOrder, type Place } from '../../pads/pad-drafts';
import { gameOptions } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Field, Reason, Select } from '../../ui/forms/fields';
import { Form, type Values } from '../../ui/forms/form';
import { listOf, namesOf, type NameOf } from '../../ui/words';
import { PAD } from '../pad-route';
import { StageNotice } from './stage-notice';
import { ThrowOffNotice } from './throw-off-notice';

interface PadMoverProps extends TournamentProps {
  pad: PadDto;
  onMoved: () => void;
}

/** For figures that were entered under the wrong game, table or names. */
export function PadMover({ tournament, pad: shown, onMoved }: PadMoverProps): ReactElement {
  const tournamentId = tournament.id;
  // The pad as it was when this opened, so that a change meanwhile is refused, not moved unseen.
  const [pad] = useState(shown);
  const [to, setTo] = useState<Place>({ game: pad.game, table: pad.table });
  const { data: draw } = useRead('/tournaments/{tournamentId}/draw', { tournamentId });
  const { data: ofGame = [] } = useList('/tournaments/{tournamentId}/pads', {
    tournamentId,
    game: to.game,
  });
  const players = draw?.players ?? [];
  const nameOf = namesOf(players);
  const other = ofGame.find((each) => isAt(each, to) && each.id !== pad.id && hasFigures(each));

  function whoMaySit({ game, table }: Place): string[] {
    const tables = draw?.games.find((each) => each.game === game)?.tables;
    if (!tables) return players.map(({ playerId }) => playerId);
    return tables.find((each) => each.table === table)?.playerIds ?? [];
  }

  function move(values: Values): Promise<unknown> {
    const otherPlayerIds = other && values.all('otherPlayerIds');
    const body = {
      ...to,
      playerIds: values.all('playerIds'),
      otherPlayerIds,
      reason: values.text('reason'),
    };
    const from = { tournamentId, game: pad.game, table: pad.table };
    return api.post(`${PAD}/move`, from, body, { ifMatch: pad.etag });
  }

  const where = `${to.game} ${to.table} ${Boolean(draw)}`;
  return (
    <Form submit={other ? 'Swap the pads' : 'Move'} onSubmit={move} onDone={onMoved}>
      <div className="pair">
        <Select
          label="To game"
          name="game"
          value={to.game}
          options={gameOptions(tournament)}
          onChange={({ currentTarget }) => setTo({ ...to, game: Number(currentTarget.value) })}
        />
        <Field
          label="To table"
          name="table"
          type="number"
          min={1}
          value={to.table || ''}
          required
          onChange={({ currentTarget }) => setTo({ ...to, table: Number(currentTarget.value) })}
        />
      </div>
      <Owners
        key={where}
        legend="Whose is each card?"
        name="playerIds"
        pad={pad}
        choices={whoMaySit(to)}
        nameOf={nameOf}
      />
      {other && (
        <Owners
          key={other.id}
          legend={`That table has a pad, which comes to game ${pad.game}, table ${pad.table}. Whose is each of its cards?`}
          name="otherPlayerIds"
          pad={other}
          choices={whoMaySit(pad)}
          nameOf={nameOf}
        />
      )}
      <ThrowOffNotice
        tournament={tournament}
        games={[pad.game, to.game]}
        playerIds={pad.cards.map(({ playerId }) => playerId)}
      />
      <StageNotice tournament={tournament} game={pad.game} />
      <Reason />
    </Form>
  );
}

function hasFigures({ play }: PadDto): boolean {
  return !play || play.steps.some(({ kind }) => kind === 'turn');
}

interface OwnersProps {
  legend: string;
  name: string;
  pad: PadDto;
  choices: string[];
  nameOf: NameOf;
}

function Owners({ legend, name, pad, choices, nameOf }: OwnersProps): ReactElement {
  const cards = pad.cards.filter(({ absent }) => !absent);
  const [owners, setOwners] = useState(() =>
    sameOrInOrder(
      cards.map(({ playerId }) => playerId),
      choices,
    ).map((owner) => owner ?? ''),
  );
  const isOneTable = choices.length <= MOST_AT_A_TABLE;
  const without = difference(choices, owners);
  return (
    <fieldset>
      <legend>{legend}</legend>
      {choices.length === 0 && <p className="muted">Nobody sits at that table in that game.</p>}
      <div className="pair">
        {cards.map((card, seat) => (
          <Select
            key={card.playerId}
            label={`Typed as ${describeCard(card, nameOf)}`}
            name={name}
            required
            value={owners[seat]}
            options={[['', 'Choose'], ...choices.map((id) => [id, nameOf(id)] as const)]}
            onChange={({ currentTarget }) => setOwners(owners.with(seat, currentTarget.value))}
          />
        ))}
      </div>
      {isOneTable && without.length > 0 && (
        <p className="muted">No card goes to {listOf(without.map(nameOf))}.</p>
      )}
    </fieldset>
  );
}

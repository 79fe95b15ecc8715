import { useState, type ReactElement } from 'react';
import { lotSizes, sizesInWords, type Lot } from '../../../../src/domain/teams/lots';
import { api } from '../../api/client';
import type { EntryDto, LotsDto } from '../../api/schema';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Opener } from '../../ui/dialog';
import { Field, Select } from '../../ui/forms/fields';
import { Action, Form } from '../../ui/forms/form';
import { count } from '../../ui/words';
import { staying } from './gather-teams';

export interface DrawnLot {
  changeId: string | null;
  asked: LotsDto;
}

interface LotsProps extends TournamentProps {
  entries: EntryDto[];
  isPlayed: boolean;
  /** While it is the latest change. */
  last: DrawnLot | null;
  onDrawn: (lot: DrawnLot, inWords: string) => void;
}

const KINDS = [
  ['pairs', 'Pairs'],
  ['size', 'Teams of a size'],
  ['teams', 'A number of teams'],
] as const;

export function DrawLots({ tournament, last, onDrawn, ...shown }: LotsProps): ReactElement {
  async function draw(asked: LotsDto): Promise<void> {
    const key = { tournamentId: tournament.id };
    const drawn = await api.post('/tournaments/{tournamentId}/teams/lots', key, asked);
    const changeId = drawn.changeId ?? last?.changeId ?? null;
    const inWords = `Drew ${drawn.changeId ? '' : 'the same '}${sizesInWords(drawn.sizes)}.`;
    onDrawn({ changeId, asked }, inWords);
  }
  return (
    <>
      <Opener label="Draw by lot">
        {(close) => <LotForm {...shown} draw={draw} onDone={close} />}
      </Opener>
      {last && !shown.isPlayed && <Action onClick={() => draw(last.asked)}>Draw lots again</Action>}
    </>
  );
}

interface LotFormProps extends Pick<LotsProps, 'entries' | 'isPlayed'> {
  draw: (asked: LotsDto) => Promise<void>;
  onDone: () => void;
}

function LotForm({ entries, isPlayed, draw, onDone }: LotFormProps): ReactElement {
  const everybody = staying(entries);
  const teamless = everybody.filter(({ team }) => !team);
  const hasTeams = teamless.length < everybody.length;
  const mayKeepTeams = hasTeams && teamless.length > 1;
  const [kind, setKind] = useState('pairs');
  const [figure, setFigure] = useState('4');
  const [among, setAmong] = useState('teamless');

  const keepsTeams = mayKeepTeams && among === 'teamless';
  const players = keepsTeams ? teamless : everybody;
  const number = kind === 'pairs' ? 2 : Math.max(2, Math.floor(Number(figure)));
  const lot: Lot = kind === 'teams' ? { teams: number } : { size: number };
  const sizes = lotSizes(players.length, lot);
  const playerIds = keepsTeams ? teamless.map(({ playerId }) => playerId) : undefined;
  return (
    <Form
      mayDrop
      submit="Draw the lots"
      onSubmit={() => draw({ ...lot, playerIds })}
      onDone={onDone}
    >
      <div className="pair">
        <Select
          label="Make"
          value={kind}
          options={KINDS}
          onChange={({ currentTarget }) => setKind(currentTarget.value)}
        />
        {kind !== 'pairs' && (
          <Field
            label={kind === 'size' ? 'Players in a team' : 'Teams'}
            name={kind}
            type="number"
            required
            min={2}
            value={figure}
            onInput={({ currentTarget }) => setFigure(currentTarget.value)}
          />
        )}
      </div>
      {mayKeepTeams && (
        <Select
          label="From"
          value={among}
          options={[
            ['teamless', 'Those with no team'],
            ['everybody', 'Everybody'],
          ]}
          onChange={({ currentTarget }) => setAmong(currentTarget.value)}
        />
      )}
      <p role="status">
        {sizes.length < (keepsTeams ? 1 : 2)
          ? `There are too few players for that: ${players.length}.`
          : `${count(players.length, 'player')} make ${sizesInWords(sizes)}.`}
        {hasTeams && !keepsTeams && ' They take the place of the present teams.'}
        {everybody.length < entries.length && ' Those who have withdrawn are left out.'}
      </p>
      {isPlayed && (
        <p className="notice">Play has begun. The cards so far will count for the new teams.</p>
      )}
    </Form>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type {
  MergePreviewDto,
  NightPlacingDto,
  PlayedDto,
  PlayerDto,
  SharedNightDto,
} from '../../api/schema';
import { playerOptions } from '../../club/player-options';
import { Select } from '../../ui/forms/fields';
import { Form } from '../../ui/forms/form';
import { Loading, ErrorNotice } from '../../ui/states';
import { count, dayInWords } from '../../ui/words';

const labelOf = ({ name, memberNo }: PlayerDto): string =>
  memberNo ? `${name}, no. ${memberNo}` : name;

interface MergeFormProps {
  player: PlayerDto;
  players: PlayerDto[];
  onDone: () => void;
}

export function MergeForm({ player, players, onDone }: MergeFormProps): ReactElement {
  const [intoId, setIntoId] = useState('');
  const playerId = player.id;
  const others = players.filter(({ id, anonymised }) => id !== playerId && !anonymised);
  const into = others.find(({ id }) => id === intoId);
  const preview = useQuery({
    queryKey: ['merge', playerId, intoId],
    queryFn: () => api.post('/players/{playerId}/merge/preview', { playerId }, { intoId }),
    enabled: Boolean(into),
    gcTime: 0,
  });
  return (
    <>
      <Select
        label="Into"
        value={intoId}
        onChange={({ currentTarget }) => setIntoId(currentTarget.value)}
        hint="That record stays, and takes all of this one's results. It cannot be undone."
        options={[['', 'Choose the record that stays'], ...playerOptions(others, labelOf)]}
      />
      {preview.isLoading && <Loading />}
      {preview.error && !preview.data && <ErrorNotice error={preview.error} />}
      {into && preview.data && (
        <Form
          submit="Merge"
          onSubmit={() => api.post('/players/{playerId}/merge', { playerId }, { intoId })}
          onDone={onDone}
        >
          <Changes
            names={{ leaving: labelOf(player), staying: labelOf(into) }}
            preview={preview.data}
          />
        </Form>
      )}
    </>
  );
}

interface Names {
  leaving: string;
  staying: string;
}

function playedInWords({ games, nights }: PlayedDto): string {
  return games === 0 ? 'no results' : `${count(games, 'game')} on ${count(nights, 'night')}`;
}

function placingInWords(placing: NightPlacingDto | null): string {
  if (!placing) return 'no result';
  const { rank, score, points, games } = placing;
  const figure = points === null ? score : `${count(points, 'point')} (score ${score})`;
  return `${figure} from ${count(games, 'game')}, place ${rank}`;
}

function Changes({ names, preview }: { names: Names; preview: MergePreviewDto }): ReactElement {
  const { leaving, staying, merged, sharedNights } = preview;
  return (
    <div role="status">
      <p>
        {names.leaving} has {playedInWords(leaving)}, and {names.staying} has{' '}
        {playedInWords(staying)}. Afterwards {names.staying} has{' '}
        <strong>{playedInWords(merged)}</strong>.
        {leaving.games > 0 &&
          ' The Shield and the honours are worked out again, for past seasons too.'}
      </p>
      {sharedNights.map((tournament) => (
        <SharedTournament key={tournament.id} names={names} tournament={tournament} />
      ))}
    </div>
  );
}

function SharedTournament({
  names,
  tournament,
}: {
  names: Names;
  tournament: SharedNightDto;
}): ReactElement {
  return (
    <>
      <p>
        Their two entries in {tournament.name}, {dayInWords(tournament.date)}, become one
        {tournament.merged ? ':' : '.'}
      </p>
      {tournament.merged && (
        <ul>
          <li>
            {names.leaving} now: {placingInWords(tournament.leaving)}
          </li>
          <li>
            {names.staying} now: {placingInWords(tournament.staying)}
          </li>
          <li>
            Afterwards: <strong>{placingInWords(tournament.merged)}</strong>
          </li>
          {tournament.teams.map(({ team, from, to }) => (
            <li key={team}>
              The team {team} goes from {from} to {to}
            </li>
          ))}
          {tournament.throwOffsEnded > 0 && (
            <li>It ends {count(tournament.throwOffsEnded, 'throw-off')}</li>
          )}
        </ul>
      )}
    </>
  );
}

import type { ReactElement } from 'react';
import { api } from '../../api/client';
import type { NewPastWinnerDto, PastWinnerDto, PlayerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { playerOptions } from '../../club/player-options';
import { rosterToldApart } from '../../club/use-told-apart';
import { Opener } from '../../ui/dialog';
import { EditForm } from '../../ui/forms/edit-form';
import { Select, type Option } from '../../ui/forms/fields';
import { FormOpener } from '../../ui/forms/form';
import { trophyOf, WinnerFields, winnerFrom, yearOf } from './winner-fields';

const WINNER = '/clubs/{slug}/past-winners/{pastWinnerId}';
const LINK = '/clubs/{slug}/past-winners/link';

interface EditWinnerProps {
  winner: PastWinnerDto;
  players: PlayerDto[];
}

export function EditWinner(props: EditWinnerProps): ReactElement {
  return (
    <Opener label="Edit" title={`Edit ${winInWords(props.winner)}`} look="quiet">
      {(close) => <WinnerEditor {...props} close={close} />}
    </Opener>
  );
}

function WinnerEditor(props: EditWinnerProps & { close: () => void }): ReactElement {
  const { winner, players, close } = props;
  const { name } = winner;
  const { slug } = useClub();
  const key = { slug, pastWinnerId: winner.id };
  return (
    <>
      <EditForm
        thing={asTyped(winner)}
        reload={async () => asTyped(await api.get(WINNER, key))}
        fields={(opened) => (
          <>
            <WinnerFields {...opened} />
            <Select
              label="Player"
              name="playerId"
              defaultValue={opened.playerId ?? ''}
              hint="The board shows a linked winner under the player's own name."
              options={[['', 'Not on the roster'], ...optionsOf(players, opened.playerId)]}
            />
          </>
        )}
        read={(values) => ({ ...winnerFrom(values), playerId: values.maybe('playerId') })}
        save={(edit) => api.patch(WINNER, key, edit)}
        onDone={close}
      />
      <div className="actions apart">
        {winner.playerId && (
          <FormOpener
            label="Unlink"
            title={`Unlink ${name}`}
            onSubmit={() => api.post(LINK, { slug }, { name, playerId: null })}
            onDone={close}
          >
            <p>Every past win typed as {name} then shows under that name, with no player.</p>
          </FormOpener>
        )}
        <FormOpener
          label="Delete"
          title={`Delete ${winInWords(winner)}`}
          look="danger"
          onSubmit={() => api.delete(WINNER, key)}
        >
          <p>It leaves the honours board. The log keeps what it was.</p>
        </FormOpener>
      </div>
    </>
  );
}

export function LinkWinner(props: { name: string; players: PlayerDto[] }): ReactElement {
  const { name } = props;
  const { slug } = useClub();
  return (
    <FormOpener
      label="Link"
      title={`Link ${name}`}
      look="quiet"
      onSubmit={(values) => api.post(LINK, { slug }, { name, playerId: values.text('playerId') })}
    >
      <PlayerChoice {...props} />
    </FormOpener>
  );
}

function PlayerChoice({ name, players }: { name: string; players: PlayerDto[] }): ReactElement {
  return (
    <Select
      label="Player"
      name="playerId"
      required
      hint={`Every past win of ${name} that has no player yet becomes theirs.`}
      options={[['', 'Choose…'], ...optionsOf(players)]}
    />
  );
}

function optionsOf(players: PlayerDto[], linkedId?: string | null): Option[] {
  return playerOptions(
    rosterToldApart(players).filter(({ id, anonymised }) => !anonymised || id === linkedId),
  );
}

function asTyped(winner: PastWinnerDto): NewPastWinnerDto {
  const { name, playerId } = winner;
  return { year: yearOf(winner), trophy: trophyOf(winner), name, playerId };
}

function winInWords(winner: PastWinnerDto): string {
  return `${winner.playerName ?? winner.name}, ${trophyOf(winner)}, ${yearOf(winner)}`;
}

import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { queries, useList, useRead } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import { useNameSearch } from '../../club/name-search';
import { rosterToldApart } from '../../club/use-told-apart';
import { firstNotBegun } from '../../tournament/games-under-way';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Dialog } from '../../ui/dialog';
import { AddForm } from '../../ui/forms/add-form';
import { Check, Field } from '../../ui/forms/fields';
import type { Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Empty, Loaded, ErrorNotice } from '../../ui/states';
import { toldApart } from '../../ui/words';
import { Entrants, type Lists } from './entrants';

const ENTRIES = '/tournaments/{tournamentId}/entries';
const ENTRY = `${ENTRIES}/{playerId}`;

export function EntriesPage({ tournament }: TournamentProps): ReactElement {
  const { slug } = useClub();
  const roster = useList('/clubs/{slug}/players', { slug });
  const entries = useList(ENTRIES, { tournamentId: tournament.id });
  return (
    <Loaded from={entries}>
      {(entered) => (
        <Loaded from={roster}>
          {(players) => {
            const lists = {
              tournament,
              players: rosterToldApart(players),
              entered: toldApart(entered),
            };
            return (
              <>
                {tournament.state === 'open' ? (
                  <Arrivals {...lists} />
                ) : (
                  <p className="notice">
                    The tournament is closed. To enter or remove somebody, reopen it under Finish.
                  </p>
                )}
                <Entrants {...lists} />
              </>
            );
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

function Arrivals({ tournament, players, entered }: Lists): ReactElement {
  const tournamentId = tournament.id;
  const { box, fits } = useNameSearch();
  // Ticks show at once, while the server is still being told.
  const [ticking, setTicking] = useState<Partial<Record<string, boolean>>>({});
  const [error, setError] = useState<Error | null>(null);
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', { tournamentId });
  const nextGame = progress ? firstNotBegun(progress) : 1;
  const fromGame = Math.min(tournament.games, nextGame);
  const enter = (playerId: string): Promise<unknown> =>
    api.post(ENTRIES, { tournamentId }, { entries: [{ playerId, nextGame }] });

  async function tick(playerId: string, isHere: boolean): Promise<void> {
    setTicking((others) => ({ ...others, [playerId]: isHere }));
    await (isHere ? enter(playerId) : api.delete(ENTRY, { tournamentId, playerId })).catch(
      setError,
    );
    await queries.invalidateQueries();
    setTicking((others) => ({ ...others, [playerId]: undefined }));
  }
  function addNewcomer(values: Values): Promise<unknown> {
    const player = {
      name: values.text('name'),
      memberNo: values.maybe('memberNo'),
      guest: values.flag('guest'),
    };
    return api.post(`${ENTRIES}/newcomer`, { tournamentId }, { ...player, fromGame });
  }
  const shown = players.filter((player) => !player.anonymised && fits(player));
  return (
    <Section title={`Who has come? ${entered.length} so far`}>
      {fromGame > 1 && (
        <p className="notice">
          Play has begun, so whoever is ticked now joins from game {fromGame}. Under Draw, draw
          again or give them a seat, which can be at a table that is still playing.
        </p>
      )}
      {players.length > 12 && box}
      {shown.length === 0 && <Empty>Nobody here. Add a name below.</Empty>}
      <div className="checks" role="group" aria-label="Who has come">
        {shown.map(({ id, name }) => (
          <Check
            key={id}
            label={name}
            checked={ticking[id] ?? entered.some(({ playerId }) => playerId === id)}
            onChange={({ currentTarget }) => void tick(id, currentTarget.checked)}
          />
        ))}
      </div>
      <AddForm submit="Add and enter" onSubmit={addNewcomer}>
        <Field label="Somebody new" name="name" required />
        <Field label="Member number" name="memberNo" placeholder="Needed for a namesake" />
        <Check label="Guest" name="guest" />
      </AddForm>
      {error && (
        <Dialog title="That did not work" onClose={() => setError(null)}>
          <ErrorNotice error={error} />
        </Dialog>
      )}
    </Section>
  );
}

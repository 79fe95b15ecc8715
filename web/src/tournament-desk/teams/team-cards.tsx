import { useEffect, useRef, useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { EntryDto, TeamMoveDto } from '../../api/schema';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Field } from '../../ui/forms/fields';
import { FormOpener, type Values } from '../../ui/forms/form';
import { useTask } from '../../ui/forms/use-task';
import { ErrorNotice } from '../../ui/states';
import { count } from '../../ui/words';
import type { Team } from './gather-teams';

interface TeamCardsProps extends TournamentProps {
  teams: Team[];
  entries: EntryDto[];
  /** What was last done. */
  said: string;
  onMove: (moves: TeamMoveDto[], inWords: string) => Promise<void>;
  onForget: (emptyTeam: string) => void;
  onEdited: (inWords: string) => void;
}

/** Choose a player, and then a team to join, or another player to swap with. */
export function TeamCards(props: TeamCardsProps): ReactElement {
  const { tournament, teams, entries, said, onMove, onForget, onEdited } = props;
  const [held, hold] = useState<EntryDto | null>(null);
  const { run, isBusy, error } = useTask();
  const cards = useRef<HTMLDivElement>(null);
  const movedId = useRef<string | null>(null);
  // The button that was pressed is gone, so the keyboard goes on from the player's new place.
  useEffect(() => {
    if (isBusy || !movedId.current) return;
    const button = cards.current?.querySelector<HTMLElement>(`[value="${movedId.current}"]`);
    button?.focus({ preventScroll: true });
    movedId.current = null;
  }, [isBusy]);

  function send(inWords: string, ...moves: [EntryDto, string | null][]): void {
    if (isBusy) return;
    movedId.current = held!.playerId;
    hold(null);
    const asked = moves.map(([{ playerId, team: seenTeam }, team]) => ({
      playerId,
      team,
      seenTeam,
    }));
    void run(() => onMove(asked, inWords));
  }
  function choose(chosen: EntryDto): void {
    if (held?.playerId === chosen.playerId) hold(null);
    else if (!held || held.team === chosen.team) hold(chosen);
    else send(`Swapped ${held.name} and ${chosen.name}.`, [held, chosen.team], [chosen, held.team]);
  }
  const players = (members: EntryDto[], showsClub: boolean): ReactElement[] =>
    members.map((entry) => (
      <button
        key={entry.playerId}
        value={entry.playerId}
        aria-pressed={entry.playerId === held?.playerId}
        onClick={() => choose(entry)}
      >
        {entry.name} <small>{notesOn(entry, showsClub)}</small>
      </button>
    ));
  const target = (team: string | null): ReactElement | null =>
    held && held.team !== team ? (
      <button
        className="team-target"
        onClick={() => send(`Moved ${held.name} to ${team ?? 'no team'}.`, [held, team])}
      >
        {team ? `Join ${team}` : `Leave ${held.team}`}
      </button>
    ) : null;

  const teamless = entries.filter(({ team }) => !team);
  const hint = teams.length > 0 ? 'Choose a player to move.' : '';
  return (
    <div ref={cards} onKeyDown={({ key }) => key === 'Escape' && hold(null)}>
      <div className="team-status">
        <p role="status">
          {held ? `Choose a team for ${held.name}, or a player to swap with.` : said || hint}
        </p>
        {error && <ErrorNotice error={error} />}
      </div>
      <div className="tiles">
        {teams.map((team) => (
          <div key={team.name} className="card stack team" role="group" aria-label={team.name}>
            <div className="team-heading">
              <h3>
                {team.name}
                <small>{[count(team.members.length, 'player'), ...team.clubs].join(' · ')}</small>
              </h3>
              {team.members.length > 0 ? (
                <EditTeam tournament={tournament} team={team} onEdited={onEdited} />
              ) : (
                <button
                  className="quiet"
                  aria-label={`Remove ${team.name}`}
                  onClick={() => onForget(team.name)}
                >
                  Remove
                </button>
              )}
            </div>
            {players(team.members, team.clubs.length > 1)}
            {target(team.name)}
          </div>
        ))}
      </div>
      {(teamless.length > 0 || held) && (
        <div className="card team" role="group" aria-label="No team">
          <h3>
            No team <small>{count(teamless.length, 'player')}</small>
          </h3>
          <div className="teamless">
            {players(teamless, true)}
            {target(null)}
          </div>
        </div>
      )}
    </div>
  );
}

function notesOn({ club, guest, lastGame }: EntryDto, showsClub: boolean): string {
  const notes = [showsClub && club, guest && !club && 'guest', lastGame !== null && 'withdrawn'];
  return notes.filter(Boolean).join(', ');
}

function EditTeam({
  tournament,
  team,
  onEdited,
}: Pick<TeamCardsProps, 'tournament' | 'onEdited'> & { team: Team }): ReactElement {
  const isMixed = team.clubs.length > 1;
  const shownClub = isMixed ? null : (team.clubs[0] ?? null);
  async function save(values: Values): Promise<void> {
    const [name, club] = [values.text('name'), values.maybe('club')];
    const edit = { team: team.name, name, ...(club !== shownClub && { club }) };
    await api.patch('/tournaments/{tournamentId}/teams', { tournamentId: tournament.id }, edit);
    onEdited(name === team.name ? `Saved ${name}.` : `Renamed ${team.name} to ${name}.`);
  }
  return (
    <FormOpener label="Edit" title={`Edit ${team.name}`} submit="Save" look="quiet" onSubmit={save}>
      <Field label="Name" name="name" required maxLength={100} defaultValue={team.name} />
      <Field
        label="Club"
        name="club"
        maxLength={100}
        defaultValue={shownClub}
        hint={
          isMixed
            ? 'Its players are of several clubs. Leave this blank to keep them.'
            : 'A change here is for all its players.'
        }
      />
    </FormOpener>
  );
}

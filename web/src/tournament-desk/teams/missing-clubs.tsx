import type { ReactNode } from 'react';
import { api } from '../../api/client';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Field } from '../../ui/forms/fields';
import { FormOpener, type Values } from '../../ui/forms/form';
import { listOf } from '../../ui/words';
import type { Team } from './gather-teams';

interface MissingClubsProps extends TournamentProps {
  teams: Team[];
  onDone: (inWords: string) => void;
}

function isVisitingWithNoClub({ members, clubs }: Team): boolean {
  const guests = members.filter(({ guest }) => guest).length;
  return clubs.length === 0 && guests > Math.max(1, members.length / 2);
}

/** "Hill" of "Hill A". */
function likelyClub(team: string): string | undefined {
  return /^(?!(?:team|pair) )(.+) (?:[A-H]|\d)$/i.exec(team)?.[1];
}

export function MissingClubs({ tournament, teams, onDone }: MissingClubsProps): ReactNode {
  const names = teams.filter(isVisitingWithNoClub).map(({ name }) => name);
  if (names.length === 0) return null;

  async function save(values: Values): Promise<void> {
    const key = { tournamentId: tournament.id };
    const given = names.filter((team) => values.maybe(`club of ${team}`));
    for (const team of given) {
      const edit = { team, name: team, club: values.maybe(`club of ${team}`) };
      await api.patch('/tournaments/{tournamentId}/teams', key, edit);
    }
    if (given.length > 0) onDone(`Gave a club to ${listOf(given)}.`);
  }
  return (
    <div className="notice">
      <p>
        No club is given for the guests of {listOf(names)}. Visitors need theirs, to find themselves
        in the results that they take home.
      </p>
      <FormOpener label="Give their club" submit="Save" onSubmit={save}>
        {names.map((team) => (
          <Field
            key={team}
            label={`Club of ${team}`}
            name={`club of ${team}`}
            maxLength={100}
            defaultValue={likelyClub(team)}
          />
        ))}
        <p className="muted">
          It is for all the team&apos;s players. Leave it blank for a mixed team.
        </p>
      </FormOpener>
    </div>
  );
}

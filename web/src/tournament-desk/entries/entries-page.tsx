import type { ReactElement } from 'react';
import { useList } from '../../api/reading';
import { useClub } from '../../club/club-frame';
import { rosterToldApart } from '../../club/use-told-apart';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Loaded } from '../../ui/states';
import { toldApart } from '../../ui/words';
import { Door } from '../door/door';
import { AddHelper, HelpingAs } from '../progress/helper-codes';
import { TeamsLink } from '../teams/teams-link';
import { AwayNextStep } from './away-next-step';
import { Entrants } from './entrants';

export function EntriesPage({ tournament }: TournamentProps): ReactElement {
  const { mayRun, mayRunNight } = useClub();
  const isOpen = tournament.state === 'open';
  return (
    <>
      {mayRunNight && tournament.away && <AwayNextStep tournament={tournament} />}
      {mayRunNight && <TeamsLink tournament={tournament} shownFor="teams" />}
      {isOpen ? (
        <Door tournament={tournament} />
      ) : (
        <p className="notice">
          The tournament is closed. To enter or remove somebody, a secretary reopens it under
          Finish.
        </p>
      )}
      {isOpen && !mayRunNight && <HelpingAs tournament={tournament} />}
      {mayRun && isOpen && (
        <div className="actions apart">
          <AddHelper tournament={tournament} label="Add a helper at the door" role="door" />
          <span className="muted">They scan a code, and get this list on their own phone.</span>
        </div>
      )}
      {mayRunNight && isOpen && <TeamsLink tournament={tournament} shownFor="none" />}
      {mayRunNight && <Terms tournament={tournament} />}
    </>
  );
}

function Terms({ tournament }: TournamentProps): ReactElement {
  const { slug } = useClub();
  const { data: players = [] } = useList('/clubs/{slug}/players', { slug });
  const entries = useList('/tournaments/{tournamentId}/entries', { tournamentId: tournament.id });
  return (
    <Loaded from={entries}>
      {(entered) => (
        <Entrants
          tournament={tournament}
          players={rosterToldApart(players)}
          entered={toldApart(entered)}
        />
      )}
    </Loaded>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/client';
import { updateRead, useList } from '../../api/reading';
import type { EditTournamentDto, TournamentDto } from '../../api/schema';
import { BackupOffer } from '../../backups/backup-offer';
import { CashPointer } from '../../cash/night-cash-page';
import { useClub } from '../../club/club-frame';
import { TournamentFields, tournamentFrom } from '../../club/tournament-fields';
import { ShareButton } from '../../sharing/share-button';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Check } from '../../ui/forms/fields';
import { Form, FormOpener, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { count } from '../../ui/words';
import { Adjustments } from '../adjustments/adjustments';
import { CancelledNight } from '../arranging/cancelled-night';
import { EditOpener } from '../edit-opener';
import { ResultChanges } from '../result-changes';
import { ForVisitors } from './for-visitors';
import { ImportedCards } from './imported-cards';
import { NightPrizes } from './night-prizes';
import { SpotPrizes } from './spot-prizes';
import { ThrowOffs } from './throw-offs';

const TOURNAMENT = '/tournaments/{tournamentId}';

export function FinishPage({ tournament }: TournamentProps): ReactElement {
  const { mayRun } = useClub();
  const key = { tournamentId: tournament.id };
  const mayChange = mayRun || tournament.state === 'open';
  const share = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(false);
  // Closing takes away the button that had the focus.
  useEffect(() => {
    const isLost = wasOpen.current && document.activeElement === document.body;
    if (isLost) share.current?.querySelector('button')?.focus();
    wasOpen.current = tournament.state === 'open';
  }, [tournament.state]);
  async function close(values: Values): Promise<void> {
    const closed = await api.post(`${TOURNAMENT}/close`, key, { force: values.flag('force') });
    updateRead(TOURNAMENT, key, () => closed);
  }
  if (tournament.cancelled) {
    return (
      <>
        <CancelledNight tournament={tournament} />
        <CashPointer tournament={tournament} />
        {mayRun && <SecretarysParts tournament={tournament} />}
      </>
    );
  }
  return (
    <>
      {mayChange && <Adjustments tournament={tournament} />}
      {mayChange && <ThrowOffs tournament={tournament} />}
      {mayChange && !tournament.away && <NightPrizes tournament={tournament} />}
      {mayChange && <SpotPrizes tournament={tournament} />}
      <Section title={tournament.state === 'open' ? 'Close' : 'Closed'}>
        {tournament.state === 'open' ? (
          <Form submit="Close the tournament" mayDrop onSubmit={close}>
            <p>
              Closing stops the tables&apos; links and the helpers from writing
              {tournament.countsForShield &&
                tournament.seasonId &&
                ', and counts the night for the Shield'}
              .
            </p>
            <Check label="Close even if cards are missing" name="force" />
          </Form>
        ) : (
          <>
            <h3>Tell the club {tournament.away ? 'how we did' : 'who won'}</h3>
            <div ref={share} className="actions">
              <ShareButton tournament={tournament} look="primary" />
              <span className="muted">A picture and a text, ready for the group chat.</span>
            </div>
            <ForVisitors tournamentId={tournament.id} />
            {mayRun ? (
              <Reopening tournament={tournament} />
            ) : (
              <p>Only a secretary who is signed in can correct or reopen it.</p>
            )}
          </>
        )}
      </Section>
      <CashPointer tournament={tournament} />
      {mayRun && <SecretarysParts tournament={tournament} />}
    </>
  );
}

function Reopening({ tournament }: TournamentProps): ReactElement {
  const key = { tournamentId: tournament.id };
  return (
    <>
      <BackupOffer />
      <p>You can still correct a pad under Progress, with a reason.</p>
      <FormOpener label="Reopen" onSubmit={() => api.post(`${TOURNAMENT}/reopen`, key)}>
        <p>
          Until it is closed again, it counts for no Shield or trophy. The tables will need new
          links.
        </p>
        <Previewed tournament={tournament} act="reopen" />
      </FormOpener>
    </>
  );
}

/** What an organiser's code does not open. */
function SecretarysParts({ tournament }: TournamentProps): ReactElement {
  const { base } = useClub();
  const key = { tournamentId: tournament.id };
  // Unless it is told, the server lets the Shield follow the trophy.
  const asShown = (edit: EditTournamentDto): EditTournamentDto =>
    edit.trophy === undefined && edit.away === undefined
      ? edit
      : { countsForShield: tournament.countsForShield, ...edit };
  async function remove(values: Values): Promise<void> {
    await api.delete(TOURNAMENT, { ...key, force: values.flag('force') });
    navigate(`${base}/calendar`);
  }
  return (
    <>
      <ImportedCards tournament={tournament} />
      <Section title="The tournament itself">
        <div className="actions">
          <EditOpener<TournamentDto>
            title="Edit the tournament"
            thing={tournament}
            fields={(opened) => <TournamentFields tournament={opened} />}
            read={tournamentFrom}
            preview={(edit) => api.post(`${TOURNAMENT}/previews/edit`, key, asShown(edit))}
            save={(edit) => api.patch(TOURNAMENT, key, asShown(edit))}
          />
          <FormOpener
            label="Delete"
            title={`Delete ${tournament.name}`}
            look="danger"
            onSubmit={remove}
          >
            <Previewed tournament={tournament} act="delete" />
            <LostSignUps tournament={tournament} />
            <Check label="Delete its results too, for good" name="force" />
          </FormOpener>
        </div>
      </Section>
    </>
  );
}

function LostSignUps({ tournament }: TournamentProps): ReactNode {
  const key = { tournamentId: tournament.id };
  const { data: signUps = [] } = useList('/tournaments/{tournamentId}/sign-ups', key);
  if (signUps.length === 0) return null;
  return <p>Its list of {count(signUps.length, 'sign-up')} goes too, for good.</p>;
}

function Previewed({ tournament, act }: TournamentProps & { act: 'reopen' | 'delete' }): ReactNode {
  const reading = useQuery({
    queryKey: ['preview', act, tournament.id],
    queryFn: () => api.post(`${TOURNAMENT}/previews/${act}`, { tournamentId: tournament.id }),
    gcTime: 0,
  });
  return <Loaded from={reading}>{(preview) => <ResultChanges preview={preview} />}</Loaded>;
}

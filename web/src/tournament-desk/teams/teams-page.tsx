import { useState, type ReactElement } from 'react';
import { api, ApiError } from '../../api/client';
import { queries, useList, useRead } from '../../api/reading';
import type { EntryDto, PreviewDto, TeamMoveDto, TeamsUndoneDto } from '../../api/schema';
import { firstNotBegun, latestBegun } from '../../tournament/games-under-way';
import type { TournamentProps } from '../../tournament/tournament-props';
import { useMayReadDesk } from '../../tournament/use-may-read-desk';
import { Field } from '../../ui/forms/fields';
import { Action, FormOpener } from '../../ui/forms/form';
import { useQuestion } from '../../ui/forms/use-question';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { useDraft } from '../../ui/use-draft';
import { listOf, toldApart } from '../../ui/words';
import { changesResults, ResultChanges } from '../result-changes';
import { gatherTeams, isSameTeam } from './gather-teams';
import { DrawLots, type DrawnLot } from './lots';
import { MissingClubs } from './missing-clubs';
import { TeamCards } from './team-cards';
import { DrawNotice, SizesNotice } from './team-notices';
import { TeamSheet } from './team-sheet';
import './teams.css';

const TEAMS = '/tournaments/{tournamentId}/teams';
const PREVIEWS = '/tournaments/{tournamentId}/previews/teams';
const UNDOING = { moved: 'the move', renamed: 'the edit', lots: 'the lots', sheet: 'the sheet' };

export function TeamsPage({ tournament }: TournamentProps): ReactElement {
  const entries = useList('/tournaments/{tournamentId}/entries', { tournamentId: tournament.id });
  return (
    <Loaded from={entries}>
      {(entered) => <Teams tournament={tournament} entries={toldApart(entered)} />}
    </Loaded>
  );
}

function Teams({ tournament, entries }: TournamentProps & { entries: EntryDto[] }): ReactElement {
  const key = { tournamentId: tournament.id };
  const { data: state } = useRead(TEAMS, key, useMayReadDesk(tournament.id));
  const { data: progress } = useRead('/tournaments/{tournamentId}/progress', key);
  // A team exists by its players, so one with nobody is known to this device alone.
  const [added, keepAdded] = useDraft<string[]>(`empty teams ${tournament.id}`);
  const [said, say] = useState('');
  const [lot, setLot] = useState<DrawnLot | null>(null);
  const { ask, dialog } = useQuestion();
  const teams = gatherTeams(entries, added ?? []);
  const isOpen = tournament.state === 'open';
  const isPlayed = !isOpen || !progress || latestBegun(progress) > 0;
  const nextGame = Math.min(tournament.games, progress ? firstNotBegun(progress) : 1);
  const latest = state?.latest;

  async function confirm(preview: () => Promise<PreviewDto>): Promise<void> {
    const effect = isPlayed && (await preview());
    if (!effect || !changesResults(effect)) return;
    const body = <ResultChanges preview={effect} />;
    await ask({ title: 'This changes results', yes: 'Change them', body });
  }
  async function move(moves: TeamMoveDto[], inWords: string): Promise<void> {
    await confirm(() => api.post(`${PREVIEWS}/moves`, key, { moves }));
    await api.post(`${TEAMS}/moves`, key, { moves }).catch(showOthersWork);
    for (const { team } of moves) if (team) forget(team);
    say(inWords);
  }
  async function undo(): Promise<void> {
    const { changeId, how, by } = latest!;
    if (how === 'sheet') {
      const body = (
        <p>
          {by} took it in. Those whom it entered are removed, with their seats and their wishes for
          the draw, unless they have a result or have paid. So are the guests that it made.
        </p>
      );
      await ask({ title: 'Undo the team sheet?', yes: 'Undo it', body });
    }
    await confirm(() => api.post(`${PREVIEWS}/undo`, key, { changeId }).catch(showOthersWork));
    const undone = await api.post(`${TEAMS}/undo`, key, { changeId }).catch(showOthersWork);
    say(undoneInWords(UNDOING[how], undone));
  }
  function add(name: string): void {
    if (teams.some((team) => isSameTeam(team.name, name)))
      throw new Error(`There is a team called ${name} already.`);
    keepAdded((names) => [...(names ?? []), name]);
    say(`Added ${name}. Now move its players in.`);
  }
  function forget(name: string): void {
    keepAdded((names) => names && names.filter((each) => !isSameTeam(each, name)));
  }

  const actions = (
    <>
      {isOpen && progress && <TeamSheet {...{ tournament, isPlayed, nextGame }} onDone={say} />}
      {isOpen && entries.length > 1 && (
        <DrawLots
          {...{ tournament, entries, isPlayed }}
          last={lot?.changeId === latest?.changeId ? lot : null}
          onDrawn={(drawn, inWords) => {
            setLot(drawn);
            say(inWords);
          }}
        />
      )}
      {entries.length > 0 && (
        <FormOpener label="Add a team" onSubmit={(values) => add(values.text('name').trim())}>
          <Field label="Name" name="name" required pattern=".*\S.*" maxLength={100} />
        </FormOpener>
      )}
      {latest && (
        <Action look="quiet" onClick={() => undo().catch(unlessDeclined)}>
          Undo {UNDOING[latest.how]}
        </Action>
      )}
    </>
  );
  return (
    <Section title="Teams" actions={actions}>
      {entries.length === 0 && (
        <p className="state">
          Nobody is entered yet. A team sheet enters its players, visitors too.
        </p>
      )}
      <MissingClubs tournament={tournament} teams={teams} onDone={say} />
      <SizesNotice tournament={tournament} teams={teams} size={state?.teamSize} />
      {isOpen && progress && state?.isChangedSinceDraw && (
        <DrawNotice tournament={tournament} progress={progress} />
      )}
      <TeamCards
        {...{ tournament, teams, entries, said }}
        onMove={(moves, inWords) => move(moves, inWords).catch(unlessDeclined)}
        onForget={forget}
        onEdited={say}
      />
      {dialog}
    </Section>
  );
}

/** The teams may have been changed at another desk. */
async function showOthersWork(refusal: unknown): Promise<never> {
  await queries.invalidateQueries();
  throw refusal;
}

function undoneInWords(what: string, { stillEntered, editedSince }: TeamsUndoneDto): string {
  const lines = [
    `Undid ${what}.`,
    stillEntered.length > 0 && `Still entered, with a result or a fee: ${listOf(stillEntered)}.`,
    editedSince.length > 0 && `Edited since, and left so: ${listOf(editedSince)}.`,
  ];
  return lines.filter(Boolean).join(' ');
}

/** Going back from a question is no failure. */
function unlessDeclined(error: unknown): void {
  if (error instanceof ApiError) throw error;
}

import { useState, type ReactElement } from 'react';
import { api, download } from '../api/client';
import { useRead } from '../api/reading';
import type { DrawDto, MadeDrawDto, NewDrawDto } from '../api/schema';
import type { NightProps } from '../night/night-pages';
import { gameOptions } from '../night/pads-page';
import { useLatestGame } from '../night/use-latest-game';
import { choosePaper, chosenPaper } from '../ui/downloads';
import { Select } from '../ui/fields';
import { Action, Form, FormOpener, type Values } from '../ui/form';
import { Section } from '../ui/frame';
import { LocalOnlyWarning } from '../ui/shared-link';
import { Loaded } from '../ui/states';
import { count } from '../ui/words';
import { SeatMover } from './seat-mover';

const DRAW = '/tournaments/{tournamentId}/draw';
const METHODS = [
  ['rotate', 'New tables every game'],
  ['fixed', 'The same tables all night'],
  ['swiss', 'One game, by the standings'],
] as const;

export function DrawPage({ night }: NightProps): ReactElement {
  return (
    <Loaded from={useRead(DRAW, { tournamentId: night.id })}>
      {(draw) => (
        <>
          <Drawing night={night} draw={draw} />
          <Printing night={night} isDrawn={draw.games.length > 0} />
          <SeatMover night={night} draw={draw} />
        </>
      )}
    </Loaded>
  );
}

function Drawing({ night, draw }: NightProps & { draw: DrawDto }): ReactElement {
  const tournamentId = night.id;
  const [made, setMade] = useState<MadeDrawDto | null>(null);
  const unplayed = gameOptions(night).slice(useLatestGame(tournamentId));

  async function make(values: Values): Promise<void> {
    const method = values.text('method') as NewDrawDto['method'];
    setMade(
      await api.post(DRAW, { tournamentId }, { method, fromGame: Number(values.text('fromGame')) }),
    );
  }
  const fields = (
    <div className="pair">
      <Select label="Tables" name="method" options={METHODS} />
      <Select label="From" name="fromGame" options={unplayed} />
    </div>
  );
  if (draw.games.length === 0) {
    return (
      <Section title={`Draw ${count(draw.players.length, 'player')}`}>
        <Form submit="Draw the tables" onSubmit={make}>
          {fields}
        </Form>
      </Section>
    );
  }
  const { keptApart = 0, teamMates = 0 } = made?.clashes ?? {};
  const again = unplayed.length > 0 && (
    <FormOpener label="Draw again" onSubmit={make}>
      {fields}
      <p className="muted">
        Earlier games stay as they are. Print the later pads again afterwards.
      </p>
    </FormOpener>
  );
  return (
    <Section title="The draw" actions={again}>
      <p role="status">
        {draw.repeats === 0
          ? 'Nobody meets twice.'
          : `Pairs meet again ${count(draw.repeats, 'time')} in all.`}
        {teamMates > 0 && ` Team-mates share a table ${count(teamMates, 'time')}.`}
        {keptApart > 0 &&
          ` Players who were to be kept apart share a table ${count(keptApart, 'time')}.`}
      </p>
    </Section>
  );
}

function Printing({ night, isDrawn }: NightProps & { isDrawn: boolean }): ReactElement {
  const tournamentId = night.id;
  const [game, setGame] = useState<number | undefined>();
  return (
    <Section title="Print">
      <LocalOnlyWarning url={location.href} />
      <div className="inline">
        <Select
          label="Paper"
          defaultValue={chosenPaper()}
          options={[
            ['a4', 'A4'],
            ['letter', 'Letter'],
          ]}
          onChange={({ target }) => choosePaper(target.value)}
        />
        <Select
          label="Pads for"
          options={[['', 'Every game'], ...gameOptions(night)]}
          onChange={({ target }) => setGame(Number(target.value) || undefined)}
        />
        <Action
          onClick={() =>
            download('post', '/tournaments/{tournamentId}/pads.pdf', {
              tournamentId,
              game,
              paper: chosenPaper(),
            })
          }
        >
          Score pads, with QR codes
        </Action>
        {isDrawn && (
          <Action
            onClick={() =>
              download('get', '/tournaments/{tournamentId}/seating.pdf', {
                tournamentId,
                paper: chosenPaper(),
              })
            }
          >
            Seating plan
          </Action>
        )}
      </div>
    </Section>
  );
}

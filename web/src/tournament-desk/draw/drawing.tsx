import { range } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import type { ClashesDto, DrawDto, NewDrawDto, ProgressDto } from '../../api/schema';
import { canDraw, latestBegun } from '../../tournament/games-under-way';
import { gameOptions } from '../../tournament/pads-page';
import type { TournamentProps } from '../../tournament/tournament-props';
import { Select, type Option } from '../../ui/forms/fields';
import { Form, FormOpener, type Values } from '../../ui/forms/form';
import { useQuestion } from '../../ui/forms/use-question';
import { Section } from '../../ui/frame';
import { count, numbered } from '../../ui/words';

const DRAW = '/tournaments/{tournamentId}/draw';
const METHODS = [
  ['rotate', 'New tables every game'],
  ['fixed', 'The same tables all night'],
  ['swiss', 'One game, by the standings'],
] as const;

interface DrawingProps extends TournamentProps {
  draw: DrawDto;
  progress: ProgressDto;
}

export function Drawing({ tournament, draw, progress }: DrawingProps): ReactElement {
  const key = { tournamentId: tournament.id };
  const [clashes, setClashes] = useState<ClashesDto | null>(null);
  const { ask, dialog } = useQuestion();
  const latest = latestBegun(progress);
  const isOpen = tournament.state === 'open';
  const mayDraw = canDraw(tournament, progress);
  const undrawn = progress.games.find(({ game, awaitsDraw }) => awaitsDraw && game > latest);
  // A stage's first game is drawn where the qualifiers are listed.
  const opensStage = tournament.cuts.some(({ afterGame }) => afterGame + 1 === undrawn?.game);
  const awaited = !opensStage && undrawn;

  async function make(method: NewDrawDto['method'], fromGame: number): Promise<void> {
    if (method === 'swiss') {
      const now = await api.get('/tournaments/{tournamentId}/progress', key);
      const body = swissWarnings(now, fromGame).map((line) => <p key={line}>{line}</p>);
      const title = `Draw game ${fromGame} by the standings?`;
      if (body.length > 0) await ask({ title, yes: 'Draw all the same', body });
    }
    setClashes((await api.post(DRAW, key, { method, fromGame })).clashes);
  }
  const makeAsAsked = (values: Values): Promise<void> =>
    make(values.text('method') as NewDrawDto['method'], Number(values.text('fromGame')));
  const method = (
    <Select label="Tables" name="method" defaultValue={draw.method ?? 'rotate'} options={METHODS} />
  );
  const undo = isOpen && (draw.undoesFromGame ?? 0) > latest && (
    <FormOpener
      label="Undo the draw"
      look="quiet"
      onSubmit={() => api.post(`${DRAW}/undo`, key)}
      onDone={() => setClashes(null)}
    >
      <p>
        From game {draw.undoesFromGame} on, the seats go back to what they were before the last
        draw. Undoing once more brings back the seats as they are now.
      </p>
    </FormOpener>
  );

  if (draw.games.length === 0) {
    return (
      <Section title={`Draw ${count(draw.players.length, 'player')}`} actions={undo}>
        {mayDraw ? (
          <Form mayDrop submit="Draw the tables" onSubmit={makeAsAsked}>
            <div className="pair">
              {method}
              <Select
                label="From"
                name="fromGame"
                options={gameOptions(tournament).slice(latest)}
              />
            </div>
          </Form>
        ) : (
          <p>No game is left to draw.</p>
        )}
        {dialog}
      </Section>
    );
  }
  const again = mayDraw && (
    <FormOpener label="Draw again" onSubmit={makeAsAsked}>
      <Select
        label="Which game is under way?"
        name="fromGame"
        required
        hint="Count a game that is being played on paper. It keeps its seats, as earlier games do."
        options={[['', 'Choose'], ...range(latest, tournament.games).map(underWayOption)]}
      />
      {method}
      <p className="muted">Print the later pads again afterwards.</p>
    </FormOpener>
  );
  return (
    <Section
      title="The draw"
      actions={
        <>
          {again}
          {undo}
        </>
      }
    >
      <p role="status">{meetingsIn(draw, clashes)}</p>
      {mayDraw && awaited && (
        <Form
          key={awaited.game}
          submit={`Draw game ${awaited.game} by the standings`}
          onSubmit={() => make('swiss', awaited.game)}
        />
      )}
      {dialog}
    </Section>
  );
}

function underWayOption(game: number): Option {
  if (game === 0) return [1, 'None yet: draw every game'];
  return [game + 1, `Game ${game}, or it has just ended: draw from game ${game + 1}`];
}

function meetingsIn({ repeats }: DrawDto, clashes: ClashesDto | null): string {
  const { keptApart = 0, teamMates = 0 } = clashes ?? {};
  const lines = [
    repeats === 0 ? 'Nobody meets twice.' : `Pairs meet again ${count(repeats, 'time')} in all.`,
    teamMates > 0 && `Team-mates share a table ${count(teamMates, 'time')}.`,
    keptApart > 0 && `Players who were to be kept apart share a table ${count(keptApart, 'time')}.`,
  ];
  return lines.filter(Boolean).join(' ');
}

/** What the standings still lack, and which seats would go. */
function swissWarnings({ games }: ProgressDto, fromGame: number): string[] {
  const lacking = games.slice(0, fromGame - 1).flatMap(({ game, tables }) => {
    if (tables.length === 0) return `Game ${game} has no pads yet.`;
    const out = tables.filter(
      ({ state, awaitsConfirmation }) => state !== 'finished' || awaitsConfirmation,
    );
    if (out.length === 0) return [];
    const where = numbered(
      'table',
      out.map(({ table }) => table),
    );
    return `Game ${game} lacks ${out.length} of its ${count(tables.length, 'pad')}: ${where}.`;
  });
  const cleared = games
    .filter(({ game, drawn }) => drawn && game > fromGame)
    .map(({ game }) => game);
  return [
    ...lacking,
    ...(lacking.length > 0
      ? ['Those players would be seated as if they had scored nothing there.']
      : []),
    ...(cleared.length > 0 ? [`The seats of ${numbered('game', cleared)} would be cleared.`] : []),
  ];
}

import { range } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { theStage } from '../../../src/domain/ranking/stage-names';
import { formatInWords } from '../../../src/domain/ranking/stage-words';
import type { ContenderKind } from '../../../src/domain/ranking/stages';
import { useRead } from '../api/reading';
import type { CutDto, NewTournamentDto, TournamentDto } from '../api/schema';
import { Field, Select } from '../ui/forms/fields';
import type { Values } from '../ui/forms/form';

const MOST_CUTS = 8;
const FINAL_TABLE = 4;

interface CutFieldsProps {
  tournament?: TournamentDto;
  /** As the form has it now. */
  games: number;
}

export function CutFields({ tournament, games }: CutFieldsProps): ReactElement {
  const [cuts, setCuts] = useState(tournament?.cuts ?? []);
  const [isOpen, setOpen] = useState(cuts.length > 0);
  const [chosen, choose] = useState(tournament?.cutsBy);
  const { data: results } = useRead(
    '/tournaments/{tournamentId}/standings',
    { tournamentId: tournament?.id ?? '' },
    Boolean(tournament) && isOpen,
  );
  // Where nobody has chosen, the server goes by whether there are teams.
  const cutsBy = chosen ?? results?.cutsBy ?? 'players';
  const isWhole = cuts.every(({ afterGame, places }) => afterGame > 0 && places > 0);
  const longer = withAnotherCut(cuts, games);

  function fieldsOf(cut: CutDto, index: number): ReactElement {
    const [before, stage] = [index, index + 1].map((each) => theStage({ cuts }, each));
    const change = (part: Partial<CutDto>): void => setCuts(cuts.with(index, { ...cut, ...part }));
    const previous = cuts[index - 1];
    const drawn = results?.lines.find(
      ({ state, afterGame }) => state === 'drawn' && afterGame === cut.afterGame,
    );
    return (
      <fieldset key={index}>
        <legend>
          <b>On to {stage}</b>
        </legend>
        <div className="pair">
          <Field
            label={`Last game of ${before}`}
            name={`cuts.${index}.afterGame`}
            type="number"
            min={(previous?.afterGame ?? 0) + 1}
            max={games - 1}
            value={cut.afterGame || ''}
            hint={
              cut.afterGame >= games
                ? `No game is left for ${stage}. Add one under Games.`
                : undefined
            }
            onChange={({ currentTarget }) => change({ afterGame: Number(currentTarget.value) })}
            required
          />
          <Field
            label={`Places in ${stage}`}
            name={`cuts.${index}.places`}
            type="number"
            min={2}
            max={previous && previous.places - 1}
            value={cut.places || ''}
            onChange={({ currentTarget }) => change({ places: Number(currentTarget.value) })}
            required
          />
        </div>
        {drawn && cut.places > 0 && cut.places !== drawn.places && (
          <p className="notice" role="status">
            The seats for {stage} are already drawn, for {drawn.through.length}. Saving moves
            nobody: afterwards, put the draw right under Draw.
          </p>
        )}
        <Select
          label={`Scores in ${stage}`}
          name={`cuts.${index}.carry`}
          value={cut.carry ? 'carried' : ''}
          options={[
            ['', 'Start from nothing'],
            ['carried', 'Are carried on'],
          ]}
          onChange={({ currentTarget }) => change({ carry: currentTarget.value !== '' })}
        />
        <button type="button" className="quiet" onClick={() => setCuts(cuts.toSpliced(index, 1))}>
          Remove the cut before {stage}
        </button>
      </fieldset>
    );
  }
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      // A browser cannot point at a field that is folded away.
      onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}
    >
      <summary>Finals</summary>
      {cuts.map(fieldsOf)}
      {cuts.length > 0 && (
        <Select
          label="Who goes on"
          name="cutsBy"
          value={cutsBy}
          options={[
            ['players', 'The best players'],
            ['teams', 'The best teams'],
          ]}
          onChange={({ currentTarget }) => choose(currentTarget.value as ContenderKind)}
        />
      )}
      <p role="status" className={cuts.length > 0 && isWhole ? 'notice' : 'muted'}>
        {cuts.length === 0 && 'Everybody plays every game. With a cut, only the best go on.'}
        {cuts.length > 0 && isWhole && formatInWords({ cuts }, cutsBy)}
      </p>
      {longer ? (
        <button type="button" onClick={() => setCuts(longer)}>
          Add a cut
        </button>
      ) : (
        cuts.length < MOST_CUTS && <small>To add a cut, first add a game under Games.</small>
      )}
    </details>
  );
}

/** The last game becomes a final. After that, each new cut comes a game earlier, with twice the places. */
function withAnotherCut(cuts: CutDto[], games: number): CutDto[] | null {
  const [first] = cuts;
  if (cuts.length >= Math.min(MOST_CUTS, games - 1)) return null;
  if (!first) return [{ afterGame: games - 1, places: FINAL_TABLE, carry: false }];
  const last = cuts.at(-1)!;
  if (last.afterGame < games - 1) {
    const places = Math.max(2, Math.floor(last.places / 2));
    return [...cuts, { ...last, afterGame: games - 1, places }];
  }
  return [
    { ...first, afterGame: Math.max(1, first.afterGame - 1), places: first.places * 2 },
    ...cuts,
  ];
}

export function cutsFrom(values: Values): Pick<NewTournamentDto, 'cuts' | 'cutsBy'> {
  const cuts = range(MOST_CUTS)
    .filter((index) => values.flag(`cuts.${index}.places`))
    .map((index) => ({
      afterGame: Number(values.text(`cuts.${index}.afterGame`)),
      places: Number(values.text(`cuts.${index}.places`)),
      carry: values.text(`cuts.${index}.carry`) !== '',
    }));
  return { cuts, cutsBy: values.maybe('cutsBy') as ContenderKind | null };
}

import { partition } from 'es-toolkit';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useList } from '../../../api/reading';
import type { FileNameDto, ImportPreviewDto, NameChoiceDto } from '../../../api/schema';
import { useClub } from '../../../club/club-frame';
import { rosterToldApart } from '../../../club/use-told-apart';
import { count } from '../../../ui/words';
import type { DraftProps } from '../draft/draft';
import { answerOf, hasSuggestion, isInDoubt, mayBeNew, unanswered, withAnswers } from './answers';
import { NameRow } from './name-row';
import { PlayerSearch } from './player-search';

const FEW_NAMES = 8;

export function Names({
  preview,
  draft,
  change,
}: DraftProps & { preview: ImportPreviewDto }): ReactNode {
  const { slug } = useClub();
  const { names, kind } = preview;
  const { data: players } = useList('/clubs/{slug}/players', { slug }, names.length > 0);
  const roster = useMemo(() => rosterToldApart(players ?? []), [players]);
  const [searching, search] = useState<FileNameDto | null>(null);
  if (names.length === 0) return null;

  const [doubtful, plain] = partition(names, isInDoubt);
  const open = unanswered(names, draft.names);
  const suggested = open.filter(hasSuggestion);
  const maybeNew = open.filter((each) => mayBeNew(each, kind));
  const answers = new Map(draft.names.map((answer) => [answer.name, answer]));
  const rosterNames = new Map(roster.map(({ id, name }) => [id, name]));
  const answer = (...given: NameChoiceDto[]): void =>
    change({ names: withAnswers(draft.names, given) });

  // The button goes once it has done its work, and the focus must not go with it.
  const answerAll = (given: NameChoiceDto[]): void => {
    answer(...given);
    document.getElementById('import-names')?.focus();
  };

  const list = (label: string, some: FileNameDto[]): ReactElement => (
    <ul className="plain card choice-list" aria-label={label}>
      {some.map((each) => (
        <NameRow
          key={each.name}
          {...{ kind, rosterNames }}
          fileName={each}
          answer={answers.get(each.name)}
          onAnswer={answer}
          onSearch={() => search(each)}
        />
      ))}
    </ul>
  );
  return (
    <>
      <h3 id="import-names" tabIndex={-1}>
        Names
      </h3>
      {doubtful.length > 0 && (
        <>
          <div className="actions">
            <span>
              {open.length > 0
                ? `Say who is meant by ${count(open.length, 'name')}.`
                : 'Every name is answered. A spelling that you gave to a player is remembered.'}
            </span>
            {suggested.length > 0 && (
              <button
                type="button"
                onClick={() =>
                  answerAll(suggested.map(({ name, candidates }) => answerOf(name, candidates[0])))
                }
              >
                Take all the suggestions
              </button>
            )}
            {maybeNew.length > 0 && (
              <button
                type="button"
                onClick={() => answerAll(maybeNew.map(({ name }) => ({ name })))}
              >
                {open.length < doubtful.length ? 'All the rest are new' : 'All are new'}
              </button>
            )}
            {draft.names.length > 1 && (
              <button type="button" className="quiet" onClick={() => change({ names: [] })}>
                Take back all my answers
              </button>
            )}
          </div>
          {list('Names in doubt', doubtful)}
        </>
      )}
      {plain.length > 0 && (
        <details open={plain.length <= FEW_NAMES}>
          <summary>{count(plain.length, 'name')} that the roster does not have</summary>
          {list('New names', plain)}
        </details>
      )}
      {searching && (
        <PlayerSearch
          name={searching.name}
          roster={roster}
          others={names.filter(({ name }) => name !== searching.name)}
          onAnswer={answer}
          onClose={() => search(null)}
        />
      )}
    </>
  );
}

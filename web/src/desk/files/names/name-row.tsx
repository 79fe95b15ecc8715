import { isEqual } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { FileNameDto, NameCandidateDto, NameChoiceDto } from '../../../api/schema';
import type { Kind } from '../draft/draft';
import { sentences } from '../import-words';
import { answerOf, hasSuggestion, isInDoubt, mayBeNew } from './answers';

const DOUBTS = {
  same: 'Looks like another way of writing a name.',
  close: 'May be a misspelling.',
  former: 'One player has this name, and another had it before.',
  namesakes: 'Several players have this name.',
  anonymised: 'Was the name of a player who is now anonymised.',
};

interface NameRowProps {
  fileName: FileNameDto;
  kind: Kind;
  answer?: NameChoiceDto;
  /** By player's id. */
  rosterNames: Map<string, string>;
  onAnswer: (answer: NameChoiceDto) => void;
  onSearch: () => void;
}

function labelOf({ playerId, name, memberNo }: NameCandidateDto): string {
  if (!playerId) return `${name}, in this file`;
  return memberNo ? `${name} (${memberNo})` : name;
}

export function NameRow(props: NameRowProps): ReactElement {
  const { fileName, kind, rosterNames, onAnswer, onSearch } = props;
  const { name, newName, count, doubt, candidates } = fileName;
  const answer = props.answer ?? (isInDoubt(fileName) ? undefined : { name });

  const offered = [...candidates];
  const isOffered = offered.some((candidate) => isEqual(answerOf(name, candidate), answer));
  if (!isOffered && (answer?.playerId ?? answer?.sameAs)) {
    const { playerId = null, sameAs } = answer;
    const chosen =
      sameAs ?? rosterNames.get(playerId!) ?? 'A player who is no longer on the roster';
    offered.push({ playerId, name: chosen, memberNo: null });
  }
  const newcomer = fileName.isVisitor ? 'New guest' : 'New player';
  const asNew = kind === 'honours' ? 'Not on the roster' : newcomer;

  const option = (label: string, given: NameChoiceDto, isSuggested = false): ReactElement => (
    <button
      key={JSON.stringify(given)}
      type="button"
      aria-pressed={isEqual(given, answer)}
      onClick={() => onAnswer(given)}
    >
      {label} {isSuggested && <span className="badge">suggested</span>}
    </button>
  );
  return (
    <li className={answer ? undefined : 'open'}>
      <div>
        <strong>{name}</strong>
        <small>
          {sentences(
            count === 1 ? 'Once in the file.' : `${count} times in the file.`,
            doubt !== null && DOUBTS[doubt],
          )}
        </small>
      </div>
      <div className="actions" role="group" aria-label={`Who is ${name}?`}>
        {offered.map((candidate, index) =>
          option(
            labelOf(candidate),
            answerOf(name, candidate),
            index === 0 && !answer && hasSuggestion(fileName),
          ),
        )}
        {mayBeNew(fileName, kind) &&
          option(newName === name ? asNew : `${asNew}: ${newName}`, { name })}
        <button type="button" className="quiet" onClick={onSearch}>
          Someone else
        </button>
      </div>
    </li>
  );
}

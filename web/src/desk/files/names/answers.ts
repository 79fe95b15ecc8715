import type { FileNameDto, NameCandidateDto, NameChoiceDto } from '../../../api/schema';
import type { Kind } from '../draft/draft';

/** With no candidate, the name is new. */
export function answerOf(name: string, candidate?: NameCandidateDto): NameChoiceDto {
  if (!candidate) return { name };
  return candidate.playerId
    ? { name, playerId: candidate.playerId }
    : { name, sameAs: candidate.name };
}

export function isInDoubt({ doubt, mustChoose }: FileNameDto): boolean {
  return doubt !== null || mustChoose;
}

export function unanswered(names: FileNameDto[], answers: NameChoiceDto[]): FileNameDto[] {
  const answered = new Set(answers.map(({ name }) => name));
  return names.filter((each) => isInDoubt(each) && !answered.has(each.name));
}

/** Nothing speaks for one namesake over another, so none is suggested. */
export function hasSuggestion({ doubt, candidates }: FileNameDto): boolean {
  return doubt !== 'namesakes' && candidates.length > 0;
}

/** A second player of one name needs a member number, which only the file can give. */
export function mayBeNew({ doubt, newName, candidates }: FileNameDto, kind: Kind): boolean {
  if (kind === 'honours') return true;
  const isTaken = candidates.some(
    ({ playerId, name }) => playerId && name.toLowerCase() === newName.toLowerCase(),
  );
  return doubt !== 'namesakes' && !isTaken;
}

/** Where two names would each be the other, the one that is pointed to last stands as new. */
export function withAnswers(earlier: NameChoiceDto[], given: NameChoiceDto[]): NameChoiceDto[] {
  const answers = new Map(earlier.map((answer) => [answer.name, answer]));
  for (const answer of given) {
    answers.set(answer.name, answer);
    let next = answer.sameAs;
    while (next !== undefined && next !== answer.name) next = answers.get(next)?.sameAs;
    if (next !== undefined) answers.set(answer.sameAs!, { name: answer.sameAs! });
  }
  return [...answers.values()];
}

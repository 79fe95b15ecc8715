import { withoutDecoration, withSignsSpelt } from './clauses';
import { answerAsHeading, answerIn, fold, type Answer } from './phrases';

const PLAIN =
  /^(?:wait(?:ing)? ?list|waiting|reserves?|players|names|guests|members|list)(?: \d+)?$/;

export interface Heading {
  /** What it says of the names below it. */
  answer: Answer;
  /** What else the line holds: the first of those names, or perhaps its sender's own answer. */
  also?: 'names' | 'answer';
}

interface Place {
  isLast: boolean;
  mayBeOfSender: boolean;
}

/** For a line such as "Not coming:". */
export function headingOf(line: string, { isLast, mayBeOfSender }: Place): Heading | null {
  const words = withoutDecoration(line);
  if (PLAIN.test(fold(words))) return { answer: 'yes' };

  const [label = '', rest] = words.split(':', 2);
  if (rest !== undefined) {
    const answer = answerAsHeading(label) ?? (rest ? null : answerIn(label));
    return answer && { answer, also: rest ? 'names' : undefined };
  }
  const answer = answerAsHeading(words || withSignsSpelt(line));
  if (!answer || isLast) return null;
  return mayBeOfSender
    ? { answer: answer === 'yes' ? 'yes' : 'maybe', also: 'answer' }
    : { answer };
}

import { SENTENCES } from './sentences';

export type Action = keyof typeof SENTENCES;

/** What an action's sentence is made from. */
export type ParametersOf<Done extends Action> = (typeof SENTENCES)[Done] extends (
  parameters: infer Given,
) => string
  ? Given
  : never;

type SubjectOf<Done> = Done extends `${infer Subject}.${string}` ? Subject : never;

export function actionsAbout(...subjects: SubjectOf<Action>[]): Action[] {
  const actions = Object.keys(SENTENCES) as Action[];
  return actions.filter((action) => subjects.some((subject) => action.startsWith(`${subject}.`)));
}

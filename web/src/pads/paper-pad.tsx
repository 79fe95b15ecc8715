import { range, sum } from 'es-toolkit';
import {
  useId,
  useState,
  type FormEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { hasBoxes, type PlayerCard } from '../../../src/domain/rules/card';
import { checkPad } from '../../../src/domain/rules/check-pad';
import { ROW_NAMES, ROWS, type Row } from '../../../src/domain/rules/rows';
import { jackpotOf, type RuleSet } from '../../../src/domain/rules/rule-set';
import { faultsOf } from '../../../src/domain/rules/verdict';
import { Check } from '../ui/fields';
import type { NameOf } from '../ui/words';
import { draftOf, writtenCard, type Draft, type Form } from './draft';

const FORM_KEY = 'balut-pad-form';

interface PaperPadProps {
  rules: RuleSet;
  playerIds: string[];
  nameOf: NameOf;
  /** What the pad holds already. */
  cards?: PlayerCard[];
  submit: string;
  autoFocus?: boolean;
  onSubmit: (cards: PlayerCard[], form: HTMLFormElement) => void;
  children?: ReactNode;
}

/** Copies in a paper pad. It is checked as it is typed, by the same rules code as on the server. */
export function PaperPad({
  rules,
  playerIds,
  nameOf,
  cards = [],
  submit,
  autoFocus,
  onSubmit,
  children,
}: PaperPadProps): ReactElement {
  const id = useId();
  const [draft, setDraft] = useState<Draft>(() => draftOf(cards, playerIds));
  const [form, setForm] = useState<Form>(() => firstForm(cards));
  const [typingIn, setTypingIn] = useState<string | null>(null);
  const [wasSent, setSent] = useState(false);

  const written = playerIds.map((_, seat) => writtenCard(rules, draft, form, seat));
  const checked = checkPad(rules, written, playerIds.map(nameOf));
  // A box that is still empty is no fault yet, and nor is a 1 on its way to being 12.
  const faults = faultsOf(checked)
    .map(({ path, detail }) => ({ at: path.join('/'), detail }))
    .filter(({ at }) => wasSent || (draft[at] && (at !== typingIn || draft[at].length > 2)));

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setSent(true);
    if (checked.ok)
      return onSubmit(
        checked.value.map((card, seat) => ({ ...card, playerId: playerIds[seat]! })),
        event.currentTarget,
      );
    const [first] = checked.faults;
    event.currentTarget
      .querySelector<HTMLElement>(`[name^="${first!.path.join('/')}"].figure`)
      ?.focus();
  }

  function input(seat: number, field: string, label: string, placeholder?: string): ReactElement {
    const at = `cards/${seat}/${field}`;
    const isWrong = faults.some((fault) => fault.at === at);
    return (
      <input
        key={field}
        name={at}
        className="figure"
        inputMode={field === 'points' ? 'text' : 'numeric'}
        enterKeyHint="next"
        autoComplete="off"
        autoFocus={
          autoFocus && seat === 0 && field === (form === 'boxes' ? 'boxes/fours/0' : 'total')
        }
        aria-label={`${nameOf(playerIds[seat]!)}: ${label}`}
        aria-invalid={isWrong}
        aria-describedby={isWrong ? `${id}-${at}` : undefined}
        placeholder={placeholder}
        value={draft[at] ?? ''}
        onChange={(event) => setDraft({ ...draft, [at]: event.target.value })}
        onFocus={(event) => {
          setTypingIn(at);
          event.target.select();
        }}
        onBlur={() => setTypingIn(null)}
      />
    );
  }

  function faultAt(at: string): ReactNode {
    const fault = faults.find((each) => each.at === at);
    return (
      fault && (
        <p key={at} id={`${id}-${at}`} className="fault" role="alert">
          {fault.detail}
        </p>
      )
    );
  }

  /** A row of the card, with what is wrong in it right below. */
  function line(
    seat: number,
    label: string,
    boxes: [field: string, label: string, placeholder?: string][],
  ): ReactElement {
    return (
      <div key={label}>
        <div className="paper-line">
          <span aria-hidden>{label}</span>
          {boxes.map((box) => input(seat, ...box))}
        </div>
        {boxes.map(([field]) => faultAt(`cards/${seat}/${field}`))}
      </div>
    );
  }

  function rowLine(seat: number, row: Row): ReactElement {
    const name = ROW_NAMES[row];
    const boxes = range(rules.boxesPerRow).map((box): [string, string, string?] => [
      `boxes/${row}/${box}`,
      rules.boxesPerRow > 1 ? `${name} ${box + 1}` : name,
    ]);
    if (jackpotOf(rules, row)) boxes.push([`jackpots/${row}`, `${name} jackpot`, '★']);
    return line(seat, name, boxes);
  }

  function fields(seat: number): ReactElement {
    const boxes = ROWS.flatMap((row) =>
      range(rules.boxesPerRow).map((box) => draft[`cards/${seat}/boxes/${row}/${box}`]),
    );
    const counts = draft[`cards/${seat}/status`] !== 'retired';
    const soFar = form === 'boxes' ? String(sum(boxes.map((box) => Number(box) || 0))) : undefined;
    return (
      <>
        {form === 'boxes' && ROWS.map((row) => rowLine(seat, row))}
        {form === 'boxes' && rules.guessPoints > 0 && line(seat, 'Guess', [['guess', 'Guess']])}
        {counts && line(seat, 'Total', [['total', 'Total', soFar]])}
        {counts && rules.measure === 'points' && line(seat, 'Points', [['points', 'Points']])}
      </>
    );
  }

  function choose(chosen: Form): void {
    localStorage.setItem(FORM_KEY, chosen);
    setForm(chosen);
  }

  return (
    <form onSubmit={send} onKeyDown={goOnWithEnter}>
      <div className="actions" role="radiogroup" aria-label="What to copy">
        <Check
          type="radio"
          name={id}
          label="Every box"
          checked={form === 'boxes'}
          onChange={() => choose('boxes')}
        />
        <Check
          type="radio"
          name={id}
          label="Totals only"
          checked={form === 'totals'}
          onChange={() => choose('totals')}
        />
      </div>
      <div className={`paper-cards boxes-${form === 'boxes' ? rules.boxesPerRow : 1}`}>
        {playerIds.map((playerId, seat) => {
          const status = `cards/${seat}/status`;
          return (
            <fieldset key={playerId} className="card">
              <legend>{nameOf(playerId)}</legend>
              {draft[status] !== 'absent' && fields(seat)}
              <select
                aria-label={`${nameOf(playerId)}: took part`}
                value={draft[status] ?? ''}
                onChange={(event) => setDraft({ ...draft, [status]: event.target.value })}
              >
                <option value="">Played</option>
                <option value="absent">Absent</option>
                <option value="retired">Retired</option>
              </select>
              {[`cards/${seat}`, `cards/${seat}/boxes`].map(faultAt)}
            </fieldset>
          );
        })}
      </div>
      {children}
      <div className="actions">
        <button className="primary">{submit}</button>
      </div>
    </form>
  );
}

function firstForm(cards: PlayerCard[]): Form {
  if (cards.some(hasBoxes)) return 'boxes';
  if (cards.some(({ kind }) => kind === 'total')) return 'totals';
  return localStorage.getItem(FORM_KEY) === 'totals' ? 'totals' : 'boxes';
}

/** Enter goes down a card and on to the next. In the last box it sends the pad. */
function goOnWithEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
  const boxes = [
    ...event.currentTarget.querySelectorAll<HTMLInputElement>('input.figure, input[required]'),
  ];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

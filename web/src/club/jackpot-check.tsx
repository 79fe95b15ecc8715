import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { ROW_NAMES, ROWS, type Row } from '../../../src/domain/rules/rows';
import { jackpotOf, type Jackpot } from '../../../src/domain/rules/rule-set';
import { STANDARD_RULE_SETS } from '../../../src/domain/rules/standard-rule-sets';
import { api } from '../api/client';
import { queries } from '../api/reading';
import type { RuleSetDto } from '../api/schema';
import { bringIntoView } from '../ui/bring-into-view';
import { Action } from '../ui/forms/form';
import { Table, type Column } from '../ui/table';
import { useClub } from './club-frame';

const { jackpot: STANDARD } = STANDARD_RULE_SETS;

type Figure = 'minimum' | 'stake';
/** By row and figure, such as "fours minimum". */
type Typed = Partial<Record<string, string>>;

export const UNVERIFIED =
  "Jackpot's minimums and stakes are unverified: we had no official score card. Please check them against your club's own.";

const UNSETTLED = "First use Jackpot's corrected figures, or drop them.";

export function TheyMatch(): ReactElement {
  const { slug } = useClub();
  const remember = (): unknown => api.patch('/clubs/{slug}', { slug }, { jackpotChecked: true });
  return <Action onClick={remember}>They match</Action>;
}

interface JackpotCheckProps {
  variations: RuleSetDto[];
  onPick: (ruleSet: string) => void;
  onUnsettled?: (isUnsettled: boolean) => void;
}

/**
 * It stands inside another form, which it neither sends nor adds a field to. While figures are typed
 * over, and neither used nor dropped, that form cannot be sent.
 */
export function JackpotCheck({ variations, onPick, onUnsettled }: JackpotCheckProps): ReactNode {
  const { slug, jackpotChecked } = useClub();
  const [typed, setTyped] = useState<Typed>({});
  const [isPutOff, setPutOff] = useState(false);
  const [hasStopped, setStopped] = useState(false);
  const isCorrected = ROWS.some(
    (row) =>
      textAt(typed, row, 'minimum') !== textAt({}, row, 'minimum') ||
      textAt(typed, row, 'stake') !== textAt({}, row, 'stake'),
  );
  useEffect(() => {
    onUnsettled?.(isCorrected);
    return () => onUnsettled?.(false);
  }, [isCorrected, onUnsettled]);
  if ((jackpotChecked || isPutOff) && !isCorrected) return null;

  const own = variations.filter(({ basedOn }) => basedOn === 'jackpot');

  function drop(): void {
    setTyped({});
    setStopped(false);
  }

  async function save(): Promise<void> {
    const name = own.length === 0 ? 'Our Jackpot' : `Our Jackpot ${own.length + 1}`;
    const body = { name, basedOn: 'jackpot', jackpots: jackpotsFrom(typed) } as const;
    const { id } = await api.post('/clubs/{slug}/rule-sets', { slug }, body);
    // It must be among the choices before it is chosen.
    await queries.invalidateQueries();
    onPick(id);
  }

  const column = (heading: string, figure: Figure): Column<Row> => ({
    heading,
    cell: (row) => (
      <input
        className="figure"
        inputMode="numeric"
        aria-label={`${ROW_NAMES[row]}: ${heading}`}
        value={textAt(typed, row, figure)}
        onChange={({ currentTarget }) =>
          setTyped({ ...typed, [`${row} ${figure}`]: currentTarget.value })
        }
        ref={(input) => input?.setCustomValidity(isCorrected ? UNSETTLED : '')}
        onInvalid={(event) => {
          event.preventDefault();
          setStopped(true);
          bringIntoView(document.getElementById('jackpot-choices'));
        }}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
    ),
  });
  return (
    <div className="notice" role="group" aria-label="Check Jackpot's figures">
      <p>{UNVERIFIED} Type over any that differ.</p>
      <Table
        label="Minimums and stakes"
        rows={[...ROWS]}
        keyOf={(row) => row}
        columns={[
          { heading: 'Row', cell: (row) => ROW_NAMES[row] },
          column('Minimum', 'minimum'),
          column('Stake', 'stake'),
        ]}
      />
      <div id="jackpot-choices" tabIndex={-1}>
        {hasStopped && isCorrected && (
          <p className="notice error" role="alert">
            {UNSETTLED}
          </p>
        )}
        <div className="actions">
          {isCorrected ? (
            <Action look="primary" onClick={save}>
              Use the corrected figures
            </Action>
          ) : (
            <TheyMatch />
          )}
          {own.map(({ id, name }) => (
            <button key={id} type="button" onClick={() => onPick(id)}>
              Use {name}
            </button>
          ))}
          <button
            type="button"
            className="quiet"
            onClick={isCorrected ? drop : () => setPutOff(true)}
          >
            {isCorrected ? 'Drop them' : 'Later'}
          </button>
        </div>
      </div>
      <small>
        {isCorrected && "They are saved as a variation of the club's. "}
        Played nights can be rescored afterwards, under Rules at the desk.
      </small>
    </div>
  );
}

function textAt(typed: Typed, row: Row, figure: Figure): string {
  return typed[`${row} ${figure}`] ?? `${jackpotOf(STANDARD, row)?.[figure] ?? ''}`;
}

function jackpotsFrom(typed: Typed): Jackpot[] {
  return ROWS.flatMap((row) => {
    const texts = [textAt(typed, row, 'minimum').trim(), textAt(typed, row, 'stake').trim()];
    if (texts.every((text) => text === '')) return [];
    if (!texts.every((text) => /^[1-9]\d?$/.test(text))) {
      const needs = 'a minimum and a stake from 1 to 99, or neither where it has no jackpot';
      throw new Error(`${ROW_NAMES[row]} needs ${needs}.`);
    }
    return { row, minimum: Number(texts[0]), stake: Number(texts[1]) };
  });
}

import { useState, type ReactElement } from 'react';
import type { Currency } from '../../../../src/domain/cash/money';
import { Field } from '../../ui/forms/fields';
import { amountInWords } from './amount-words';
import { readAmount } from './read-amount';

interface AmountFieldProps {
  label: string;
  money: Currency;
  typed: string;
  onTyped: (typed: string) => void;
  /** What a blank stands for. Without it, the field is required. */
  blank?: string;
  most?: number;
}

/** Says beneath itself how it has read what is typed. */
export function AmountField(props: AmountFieldProps): ReactElement {
  const { label, money, typed, onTyped, blank, most } = props;
  const [isTyping, setTyping] = useState(false);
  const { amount, fault } = readAmount(typed, money, most);
  const isFaulty = Boolean(fault) && typed.trim() !== '' && !isTyping;
  const reading = amount === undefined ? isFaulty && fault : amountInWords(amount, money);
  return (
    <Field
      label={label}
      inputMode="decimal"
      autoComplete="off"
      required={blank === undefined}
      placeholder={blank}
      value={typed}
      aria-invalid={isFaulty}
      hint={reading || '\u00a0'}
      onChange={({ currentTarget }) => {
        setTyping(true);
        onTyped(currentTarget.value);
      }}
      onBlur={() => setTyping(false)}
    />
  );
}

/** For a form's work, which then fails with the field's label and its fault. */
export function amountIn(label: string, typed: string, money: Currency, most?: number): number {
  const { amount, fault } = readAmount(typed, money, most);
  if (amount === undefined) throw new Error(`${label}: ${fault}`);
  return amount;
}

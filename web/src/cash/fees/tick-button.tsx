import type { MouseEvent, ReactElement } from 'react';
import type { CashSheetDto } from '../../api/schema';
import { amountInWords, shortFigureOf } from '../amounts/amount-words';
import { amountOf, type Owing } from './use-fees';
import '../cash.css';

interface Look {
  /** `other` is for an amount that is not their fee. */
  state: 'unpaid' | 'paid' | 'other' | 'sending' | 'failed';
  figure: string;
  words: string;
}

interface TickButtonProps {
  name: string;
  look: Look;
  disabled?: boolean;
  onClick: (event: MouseEvent) => void;
}

export function TickButton({ name, look, ...button }: TickButtonProps): ReactElement {
  const { state, figure, words } = look;
  return (
    <button type="button" className={state} aria-label={`${name} ${words}`} {...button}>
      <span className={figure.length > 6 ? 'long' : undefined}>{figure}</span>
    </button>
  );
}

export function lookOf(owing: Owing, { terms }: CashSheetDto): Look {
  const { fee, tap } = owing;
  const amount = amountOf(owing);
  const isLetOff = amount === 0 && fee > 0;
  const figure = isLetOff ? 'Let off' : shortFigureOf(amount ?? fee, terms);
  const inWords = amountInWords(amount ?? fee, terms);
  const settled = isLetOff ? 'is let off' : `has paid ${inWords}`;
  const words = amount === null ? `has ${inWords} to pay` : settled;
  if (tap?.failure) return { state: 'failed', figure, words: `${words}, which is not saved yet` };
  if (tap) return { state: 'sending', figure, words: `${words}, which is being sent` };
  if (amount && amount !== fee) {
    return { state: 'other', figure, words: `${words}, for a fee of ${amountInWords(fee, terms)}` };
  }
  return { state: amount === null ? 'unpaid' : 'paid', figure, words };
}

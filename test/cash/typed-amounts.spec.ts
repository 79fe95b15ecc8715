import { minorDigits } from '../../src/domain/cash/money';
import { amountAsTyped, amountInWords, figureOf } from '../../web/src/cash/amounts/amount-words';
import { readAmount } from '../../web/src/cash/amounts/read-amount';

const DIGITS = { JPY: 0, VND: 0, KWD: 3 };
const moneyOf = (currency) => ({ currency, digits: DIGITS[currency] ?? 2 });

it.each([
  ['THB', 20000, ['200', ' 200 ', '200.', '200.-', '฿200', '200 baht', '๒๐๐ บาท', 'thb 200.00']],
  ['THB', 120000, ['1,200', '1 200', "1'200", '1,200.00', '1.200,00', '１２００']],
  ['SGD', 1250, ['12.50', '12,50', '12.5', '$12.50', 'S$ 12,5', '12.50 dollars']],
  ['SGD', 50, ['.50', '$.5', '0,50']],
  ['GBP', 1999, ['19.99', '£19.99']],
  ['DKK', 120000, ['1.200', 'kr. 1.200,-', '1.200,00 kr.', 'kr.1200', '1\u00a0200 DKK']],
  ['EUR', 123456789, ['1.234.567,89 €', '€1,234,567.89', '1 234 567,89']],
  ['INR', 12000000, ['1,20,000', 'Rs. 1,20,000.00']],
  ['JPY', 1200, ['1200', '1,200', '1.200', '¥1,200', '1200円']],
  ['VND', 1200000, ['1.200.000₫', '1,200,000']],
  ['KWD', 1200, ['1.200', '1.2', '1,2', '1,20']],
  ['KWD', 1200000, ['1200', '1,200.000', '1 200']],
  ['KWD', 250, ['0.250', '0,250']],
])('reads %s %d from %j', (currency, amount, ways) => {
  const read = ways.map((typed) => [typed, readAmount(typed, moneyOf(currency))]);
  expect(read).toEqual(ways.map((typed) => [typed, { amount }]));
});

it.each([
  ['THB', '1.200', '1.200 can be read in two ways. Type 1200, or 1.20.'],
  ['DKK', '12,500', '12,500 can be read in two ways. Type 12500, or 12,50.'],
  ['KWD', '1,200', '1,200 can be read in two ways. Type 1200, or 1.200.'],
  ['JPY', '12.50', 'JPY has no decimals.'],
  ['JPY', '1200.000', 'JPY has no decimals.'],
  ['THB', '0.125', 'THB has only 2 decimals.'],
  ['THB', '12 50', '12 50 is not clear. Type it with nothing between the thousands.'],
  ['THB', '99999999', 'That is too large an amount.'],
  ['THB', ' ', 'Type an amount.'],
])('says of %s "%s": %s', (currency, typed, fault) => {
  expect(readAmount(typed, moneyOf(currency))).toEqual({ fault });
});

it.each([
  '2k',
  '50c',
  '50¢',
  '€5',
  'US$5',
  '-5',
  '1e3',
  '5%',
  '1,2,3',
  '1.200.50',
  '$',
  '.',
  '1200,500',
])('takes "%s" for no amount of SGD', (typed) =>
  expect(readAmount(typed, moneyOf('SGD')).amount).toBeUndefined(),
);

it('reads back what it puts in a field, in every currency', () => {
  for (const currency of Intl.supportedValuesOf('currency')) {
    const money = { currency, digits: minorDigits(currency) };
    const amounts = [0, 1, 29, 1005, 1200, 120000, 999_999_999];
    const read = amounts.map((amount) => readAmount(amountAsTyped(amount, money), money).amount);
    expect([currency, read]).toEqual([currency, amounts]);
  }
});

it('writes amounts to the last minor unit', () => {
  expect(figureOf(-120005, moneyOf('THB'))).toBe('−1,200.05');
  expect(figureOf(-0, moneyOf('KWD'))).toBe('0.000');
  expect(amountInWords(120000, moneyOf('THB'))).toBe('฿1,200');
  expect(amountInWords(1000, moneyOf('JPY'))).toBe('¥1,000');
  expect(amountInWords(1250, moneyOf('DKK'))).toBe('kr\u00a012.50');
});

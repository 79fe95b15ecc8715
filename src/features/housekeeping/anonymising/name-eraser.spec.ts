import { range } from 'es-toolkit';
import { nameEraser } from './name-eraser';

const eraser = (words, spared = []) => nameEraser({ words, spared, standIn: 'X' });

it.each([
  ['ZOË QUIST won', 'X won'],
  ['zoe_quist.csv', 'X.csv'],
  ['Zoë Quistorp', 'Zoë Quistorp'],
  ['Write to z+q@example.test.', 'Write to X.'],
  ['คุณสมชายชนะ', 'คุณXชนะ'],
])('makes %j into %j', (text, erased) => {
  expect(eraser(['Zoë Quist', 'z+q@example.test', 'สมชาย'])(text)).toBe(erased);
});

it('spares longer names that hold the word, only where they stand whole', () => {
  const erase = eraser(
    ['Tom'],
    ['Tom', 'Tom Lee', 'Old Tom', ...range(10_000).map((n) => `Tom ${n}`)],
  );
  expect(erase('Tom, TOM LEE, Old Tom, Bold Tom, Tom Leeson, Tom 9999, Tom 10000')).toBe(
    'X, TOM LEE, Old Tom, Bold X, X Leeson, Tom 9999, X 10000',
  );
});

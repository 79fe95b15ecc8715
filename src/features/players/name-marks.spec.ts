import { plainKey } from './name-marks';

it.each([
  ['Ann Lee', 'Mrs Ann Lee', true],
  ['Ann Lee', 'Dr. Ann Lee*', true],
  ['สมชาย ใจดี', 'คุณสมชาย ใจดี', true],
  ['Mr Tan', 'Mrs Tan', false],
  ['Ew Lee', 'Drew Lee', false],
])('holds %s and %s to be one name: %s', (one, other, isSame) => {
  expect(plainKey(one) === plainKey(other)).toBe(isSame);
});

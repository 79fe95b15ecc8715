import {
  holds,
  isShortFor,
  looksLike,
  nearlyHolds,
} from '../../web/src/tournament-desk/door/name-matching';

it.each([
  ['Søren Ørsted', 'soren', true],
  ['Zoë Quist', 'qui zo', true],
  ["Pat O'Brien", 'obrien', true],
  ['Anne-Marie Holm', 'anne marie', true],
  ['สมชาย ใจดี', 'ใจดี', true],
  ['Ann Lee', 'ann b', false],
])('%s is found by "%s": %s', (name, typed, isFound) => {
  expect(holds(name, typed)).toBe(isFound);
});

it.each([
  ['Katherine Holm', 'catherine', true],
  ['John Berg', 'jonh', true],
  ['Somchai Dee', 'somcha dea', true],
  ['Ann Lee', 'zed', false],
  ['Bo Lee', 'jo', false],
])('%s comes near "%s": %s', (name, typed, isNear) => {
  expect(nearlyHolds(name, typed)).toBe(isNear);
});

it.each([
  ['Zoë Quist', 'Quist, Zoe', true],
  ['Zoë Quist', 'Zoe Qvist', true],
  ['Tom', 'Tom 2', true],
  ['Guest 1', 'Guest 2', false],
  ['Tom', 'Tim', false],
  ['Tom Lee', 'Tom Berg', false],
])('%s may be %s: %s', (one, other, isAlike) => {
  expect([looksLike(one, other), looksLike(other, one)]).toEqual([isAlike, isAlike]);
});

it('takes a first name for a full one, and no other surname', () => {
  const names = ['Tom', 'Tom L', 'Tom Berg', 'Tommy'];
  expect(names.filter((name) => isShortFor(name, 'Tom Lee'))).toEqual(['Tom', 'Tom L']);
});

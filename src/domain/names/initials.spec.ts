import { initialsOf } from './initials';

it.each([
  ['Harbour Lights Balut Club', 'H L B'],
  ['The Friends of Balut', 'F B'],
  ['ørsted balut', 'Ø B'],
  ['"Élan" Saint-Malo', 'É S M'],
  ['Клуб Балут', 'К Б'],
  ['ชมรม เชียงใหม่', 'ช ชี'],
  ['香港 骰子 會', '香 骰'],
  ['نادي دبي', 'ن د'],
  ['🎲 🎲', ''],
])('gives %s the initials %s', (name, initials) => {
  expect(initialsOf(name).join(' ')).toBe(initials);
});

import { range, round } from 'es-toolkit';
import { initialsOf } from '../../../../domain/names/initials';
import type { Area, Surface } from '../../../../platform/pdf/surface';
import { COLOURS } from './colours';

type Point = [x: number, y: number];

const towards = ([x, y]: Point, degrees: number, length: number): Point => [
  x + length * Math.cos((degrees * Math.PI) / 180),
  y + length * Math.sin((degrees * Math.PI) / 180),
];

/** Two branches, open at the top, within 62 units of the origin. */
export const LAUREL = [1, -1]
  .flatMap((side) => {
    const at = ([x, y]: Point): string => `${round(side * x, 1)} ${round(y, 1)}`;
    const leaf = (stem: Point, heading: number): string => {
      const [left, right] = [towards(stem, heading - 38, 12), towards(stem, heading + 38, 12)];
      return `M${at(stem)}Q${at(left)} ${at(towards(stem, heading, 21))}Q${at(right)} ${at(stem)}Z`;
    };
    const pairs = range(7).flatMap((index) => {
      const angle = 80 - 18 * index;
      const stem = towards([0, 0], angle, 50);
      return [leaf(stem, angle - 62), leaf(stem, angle - 132)];
    });
    return [...pairs, leaf(towards([0, 0], -42, 50), -138)];
  })
  .join('');

/** As the pages draw it, in a square of 64. */
const SHIELD = {
  edge: 'M32 .7q11.6 5.2 26.2 5.2V31c0 15.6-11.5 26-26.2 32.3C17.3 57 5.8 46.6 5.8 31V5.9Q20.4 5.9 32 .7Z',
  field: 'M8.3 18H55.7V31c0 14.4-10.5 24-23.7 29.7C18.8 55 8.3 45.4 8.3 31Z',
};

/** The club's own picture, or else a shield with its initials. */
export function drawCrest(
  surface: Surface,
  club: string,
  png: Uint8Array | null,
  area: Area,
): void {
  if (png) return surface.image(png, area);
  const scale = area.width / 64;
  const part = (x: number, y: number, width: number, height: number): Area => {
    return {
      x: area.x + x * scale,
      y: area.y + y * scale,
      width: width * scale,
      height: height * scale,
    };
  };
  surface.shape(SHIELD.edge, { ...area, scale }, COLOURS.gold);
  surface.shape(SHIELD.field, { ...area, scale }, COLOURS.accent);
  for (const x of [22, 32, 42])
    surface.box(part(x - 2.4, 9.6, 4.8, 4.8), COLOURS.felt, 2.4 * scale);
  const initials = initialsOf(club);
  // The non-joiner keeps Arabic letters from making a word.
  const monogram = initials.join(/\p{Script=Arabic}/u.test(club) ? '\u200c' : '');
  const size = (initials.length > 1 ? 20 : 27) * scale;
  const style = { size, bold: true, colour: COLOURS.onFelt };
  surface.write(monogram, part(13, 23, 38, 24), { ...style, align: 'center' });
}

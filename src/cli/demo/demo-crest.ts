const SHIELD = 'M128 8q48 20 104 20v96c0 62-46 102-104 124C70 226 24 186 24 124V28q56 0 104-20z';

const die = (x: number, y: number, turn: number, pips: [number, number][]): string => `
  <g transform="translate(${x} ${y}) rotate(${turn})">
    <rect x="-17" y="-17" width="34" height="34" rx="7" fill="#fffdf7"/>
    ${pips.map(([across, down]) => `<circle cx="${across * 9}" cy="${down * 9}" r="3.4" fill="#17402f"/>`).join('')}
  </g>`;

const CORNERS: [number, number][] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** A lighthouse over the harbour's water, between two dice. */
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="768" height="768" viewBox="0 0 256 256">
  <clipPath id="shield"><path d="${SHIELD}"/></clipPath>
  <g clip-path="url(#shield)">
    <rect width="256" height="256" fill="#1d5c40"/>
    <path d="M128 68 20 40v60zm0 0 108-28v60z" fill="#e3c77f" opacity=".55"/>
    <path d="M112 86h32l10 104h-52z" fill="#fffdf7"/>
    <path d="m110 106h36l2 20h-40zm-4 40h44l2 20h-48z" fill="#9c2f2f"/>
    <path d="M115 56h26v24h-26z" fill="#ffe9a8"/>
    <path d="m128 36 20 21h-40zm-22 42h44v9h-44z" fill="#e3c77f"/>
    ${die(66, 134, -14, [...CORNERS, [0, 0]])}
    ${die(190, 134, 14, [...CORNERS, [-1, 0], [1, 0]])}
    <path d="M-4 184q11-12 22 0${'t22 0'.repeat(11)}v80H-4z" fill="#10291f" stroke="#e3c77f" stroke-width="5"/>
    <path d="M-4 208q11-12 22 0${'t22 0'.repeat(11)}" fill="none" stroke="#e3c77f" stroke-width="5"/>
  </g>
  <path d="${SHIELD}" fill="none" stroke="#e3c77f" stroke-width="10" stroke-linejoin="round"/>
</svg>`;

/** As a file that a secretary might upload. */
export async function drawDemoCrest(): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(DRAWING)).png().toBuffer();
}

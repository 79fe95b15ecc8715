const sharp = requireOnce('sharp');

/** A picture of these SVG shapes, on a transparent ground, to be saved in any format. */
export const drawing = (shapes, width = 100, height = 100) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
    ),
  );

export const disc = (colour) => drawing(`<circle cx="50" cy="50" r="30" fill="${colour}"/>`);

export const putCrest = (caller, club, file) =>
  caller.put(`${club.path}/crest`).type('application/octet-stream').send(file);

export async function giveCrest(admin, club, colour = '#c8a040') {
  const { body } = await putCrest(admin, club, await disc(colour).png().toBuffer()).expect(200);
  return body.crest;
}

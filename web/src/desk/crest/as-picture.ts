const SIDE = 1024;

/**
 * The server takes no SVG, since one can take any time to draw. So the browser draws it, as an
 * image: that runs no script, and fetches nothing. Any other file is sent as it is.
 */
export async function asPicture(file: File): Promise<Blob> {
  if (file.type !== 'image/svg+xml') return file;
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return await drawn(image);
  } catch {
    throw new Error('This SVG drawing cannot be read. Export it as a PNG.');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function drawn(image: HTMLImageElement): Promise<Blob> {
  // A drawing need not state a size.
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const scale = SIDE / Math.max(width, height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('No picture'))));
  });
}

/** Sharp works in Node's own pool of threads. It is large, and so is loaded when first needed. */
export async function svgToPng(svg: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).removeAlpha().png().toBuffer();
}

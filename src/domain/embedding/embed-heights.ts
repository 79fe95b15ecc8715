/** The parts of the embedded Shield, in pixels. With no script, it cannot size its own frame. */
export const EMBED_HEIGHTS = { heading: 68, row: 34, night: 56, footer: 38 };

/** The height of a frame that shows it whole. The table's headings take a row. */
export function embedHeight({ top, night }: { top: number; night: boolean }): number {
  const { heading, row, footer } = EMBED_HEIGHTS;
  return heading + row * (top + 1) + (night ? EMBED_HEIGHTS.night : 0) + footer;
}

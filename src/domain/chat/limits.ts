/** In characters. */
export const LONGEST_CHAT = 100_000;

/** With the lines that were not understood. */
export const MOST_CHAT_NAMES = 1000;

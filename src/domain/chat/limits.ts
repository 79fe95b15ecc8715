/** In characters. */
export const LONGEST_CHAT = 100_000;

/** A longer one is given back as not understood. */
export const LONGEST_CHAT_LINE = 5000;

/** With the lines that were not understood. */
export const MOST_CHAT_NAMES = 1000;

export const MOST_GAMES = 50;
export const MOST_ENTRIES = 1000;
export const MOST_TABLES = 500;

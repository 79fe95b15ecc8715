/**
 * A figure as it is shown. A half goes up (away from zero, as in a spreadsheet), which `toFixed`
 * alone does not do: the float nearest to 95.925 lies just below it.
 */
export function toDecimals(value: number, decimals: number): string {
  const scale = 10 ** decimals;
  // A float's error begins after 15 digits, and no fraction of games comes that close to a half.
  const scaled = Number((Math.abs(value) * scale).toPrecision(15));
  return ((Math.sign(value) * Math.round(scaled)) / scale).toFixed(decimals);
}

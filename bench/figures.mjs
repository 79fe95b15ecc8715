export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values, share) {
  return Float64Array.from(values).sort()[
    Math.min(values.length - 1, Math.floor(share * values.length))
  ];
}

export const median = (values) => percentile(values, 0.5);

const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export function report(what, value, unit, target = '') {
  console.log(`${what.padEnd(62)}${`${rounded(value)} ${unit}`.padEnd(14)}${target}`);
}

export function compare(what, value, baseline, unit, target) {
  report(
    what,
    value,
    unit,
    `baseline ${rounded(baseline)} ${unit}, ratio ${(value / baseline).toFixed(2)} (${target})`,
  );
}

/** An exact fraction in its lowest terms. Shared placings soon outgrow a float's whole numbers. */
export interface Fraction {
  top: bigint;
  under: bigint;
}

export function fraction(top: number | bigint, under: number | bigint = 1): Fraction {
  const divisor = greatestDivisor(BigInt(top), BigInt(under));
  return { top: BigInt(top) / divisor, under: BigInt(under) / divisor };
}

export function plus(a: Fraction, b: Fraction): Fraction {
  return fraction(a.top * b.under + b.top * a.under, a.under * b.under);
}

export function minus(a: Fraction, { top, under }: Fraction): Fraction {
  return plus(a, { top: -top, under });
}

/** Sorts the greater first. */
export function greaterFirst(a: Fraction, b: Fraction): number {
  const [ofA, ofB] = [a.top * b.under, b.top * a.under];
  return Number(ofB > ofA) - Number(ofB < ofA);
}

export function toNumber({ top, under }: Fraction): number {
  return Number(top) / Number(under);
}

function greatestDivisor(a: bigint, b: bigint): bigint {
  if (b === 0n) return a < 0n ? -a : a;
  return greatestDivisor(b, a % b);
}
